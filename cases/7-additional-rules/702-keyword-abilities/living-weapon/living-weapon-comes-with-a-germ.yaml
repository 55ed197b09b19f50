format: 1
id: living-weapon-comes-with-a-germ
title: A living weapon is attached to its Germ before that can die
rules:
  2026-04: ["702.92a"]
players:
  - {name: Alex, hand: [Flayer Husk], battlefield: [Swamp]}
  - {name: Bianca}
steps:
  - {cast: Flayer Husk, by: Alex}
  - resolve: all
  - expect: {count: [{token: Germ, colors: [black], power: 1, toughness: 1, is: 1}]}
