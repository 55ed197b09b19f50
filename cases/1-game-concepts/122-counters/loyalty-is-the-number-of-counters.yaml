format: 1
id: loyalty-is-the-number-of-counters
title: Loyalty costs add and remove loyalty counters at once, and a planeswalker with none goes to the graveyard
rules:
  2026-04: ["122.1e", "107.7"]
players:
  - name: Alex
    battlefield: [{card: "Ajani, Caller of the Pride", as: ajani, counters: {loyalty: 3}}, Grizzly Bears]
  - name: Bianca
branches:
  - name: plus
    steps:
      - {activate: ajani, by: Alex, targets: [Grizzly Bears], ability: "+1"}
      - expect: {game: {stack: 1}, cards: {ajani: {loyalty: 4, counters: {loyalty: 4}}}}
  - name: minus
    steps:
      - {activate: ajani, by: Alex, targets: [Grizzly Bears], ability: "-3"}
      - expect: {game: {stack: 1}, cards: {ajani: {zone: graveyard}}}
