format: 1
id: job-select-comes-with-a-hero
title: Monk's Fist makes a 1/1 Hero and equips it
rules:
  2026-04: ["702.182a"]
players:
  - {name: Alex, hand: [Monk's Fist], battlefield: [2 Mountain]}
  - {name: Bianca}
steps:
  - {cast: Monk's Fist, by: Alex}
  - resolve: all
  - expect: {count: [{token: Hero, colors: [], power: 2, toughness: 1, is: 1}]}
