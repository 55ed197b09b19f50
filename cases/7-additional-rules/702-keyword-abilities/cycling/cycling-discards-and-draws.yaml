format: 1
id: cycling-discards-and-draws
title: Cycling discards as a cost and draws on resolution, from the hand only
rules:
  2026-04: ["702.29a"]
players:
  - name: Alex
    battlefield: [2 Swamp]
    hand: [Barren Moor]
    library: [Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - {activate: Barren Moor, by: Alex, ability: cycling}
  - expect:
      cards: {Barren Moor: {zone: graveyard}}
      players: {Alex: {hand: 0}}
  - resolve: all
  - expect:
      players: {Alex: {hand: [Grizzly Bears]}}
  - {activate: Barren Moor, by: Alex, ability: cycling, refused: true}
