format: 1
id: read-ahead-skips-chapters-only-on-its-first-turn
title: On a later turn, two lore counters at once trigger both chapters of a Saga with read ahead
rules:
  2026-04: ["702.155a"]
notes: Doubling Season doubles Keldon Warcaller's counter, and then the Bird.
players:
  - name: Alex
    battlefield: [Doubling Season, Keldon Warcaller, {card: Love Song of Night and Day, as: saga, counters: {lore: 1}}]
  - name: Bianca
steps:
  - {attack: {Keldon Warcaller: Bianca}, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, order: [{ability: saga, nth: 1}, {ability: saga, nth: 2}]}
      - {by: Alex, pick: [Keldon Warcaller]}
  - expect: {count: [{token: Bird, is: 2}], cards: {Keldon Warcaller: {power: 4}}}
