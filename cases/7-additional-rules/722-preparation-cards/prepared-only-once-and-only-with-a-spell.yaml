format: 1
id: prepared-only-once-and-only-with-a-spell
title: A creature that is prepared already, or has no prepare spell, doesn't become prepared
rules:
  2026-04: ["722.3a"]
players:
  - {name: Alex, hand: [Biblioplex Tomekeeper], battlefield: [4 Island, Encouraging Aviator, Hill Giant]}
  - {name: Bianca}
steps:
  - {attack: {Encouraging Aviator: Bianca}, by: Alex}
  - advance: main-2
  - {cast: Biblioplex Tomekeeper, by: Alex}
branches:
  - name: again
    steps:
      - {resolve: all, choices: [{by: Alex, mode: 1}, {by: Alex, pick: [Encouraging Aviator]}]}
      - expect: {count: [{zone: exile, is: 1}]}
  - name: no spell
    steps:
      - {resolve: all, choices: [{by: Alex, mode: 1}, {by: Alex, pick: [Hill Giant]}]}
      - expect: {count: [{zone: exile, is: 1}]}
