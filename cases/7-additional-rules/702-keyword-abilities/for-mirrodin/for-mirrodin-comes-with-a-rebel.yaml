format: 1
id: for-mirrodin-comes-with-a-rebel
title: Barbed Batterfist makes a 2/2 Rebel and equips it
rules:
  2026-04: ["702.163a"]
players:
  - {name: Alex, hand: [Barbed Batterfist], battlefield: [2 Mountain]}
  - {name: Bianca}
steps:
  - {cast: Barbed Batterfist, by: Alex}
  - resolve: all
  - expect: {count: [{token: Rebel, colors: [red], power: 3, toughness: 1, is: 1}]}
