format: 1
id: loyalty-is-the-number-of-counters
title: Loyalty costs add and remove loyalty counters at once, and a planeswalker with none goes to the graveyard
rules:
  2026-04: ["122.1e", "107.7"]
players:
  - name: Alex
    battlefield: [{card: Jace Beleren, counters: {loyalty: 1}}]
  - name: Bianca
branches:
  - name: plus
    steps:
      - {activate: Jace Beleren, by: Alex, ability: "+2"}
      - expect: {game: {stack: 1}, cards: {Jace Beleren: {loyalty: 3, counters: {loyalty: 3}}}}
  - name: minus
    steps:
      - {activate: Jace Beleren, by: Alex, targets: [Alex], ability: "-1"}
      - expect: {game: {stack: 1}, cards: {Jace Beleren: {zone: graveyard}}}
