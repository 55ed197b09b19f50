format: 1
id: ending-the-turn-skips-to-cleanup
title: Ending the turn in combat deals no combat damage and still cleans up
rules:
  2026-04: ["724.1d"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Forest]
    hand: [Giant Growth]
  - name: Bianca
    battlefield: [6 Island]
    hand: [Time Stop]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Time Stop, by: Bianca}
  - resolve: top
  - expect:
      game: {turn: Bianca, step: upkeep}
      players: {Bianca: {life: 20}}
      cards: {Grizzly Bears: {power: 2, toughness: 2, attacking: false}}
