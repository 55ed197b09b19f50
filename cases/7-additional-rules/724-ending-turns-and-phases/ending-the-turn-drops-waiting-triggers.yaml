format: 1
id: ending-the-turn-drops-waiting-triggers
title: Triggers from the deaths that Ultima causes never reach the stack
rules:
  2026-04: ["724.1a"]
players:
  - name: Alex
    battlefield: [5 Plains]
    hand: [Ultima]
  - name: Bianca
    battlefield: [Doomed Traveler]
steps:
  - {cast: Ultima, by: Alex}
  - resolve: all
  - expect:
      cards: {Doomed Traveler: {zone: graveyard}}
      count: [{token: Spirit, is: 0}]
      game: {turn: Bianca}
