format: 1
id: x-of-zero-needs-no-black-mana
title: With X as 0 Consume Spirit costs just {1}{B}
rules:
  2026-04: ["601.2f"]
players:
  - {name: Alex, hand: [Consume Spirit], battlefield: [Swamp, 2 Forest]}
  - {name: Bianca}
steps:
  - {cast: Consume Spirit, by: Alex, targets: [Bianca], x: 0}
  - expect: {cards: {Swamp: {tapped: true}}, count: [{name: Forest, tapped: true, is: 1}]}
