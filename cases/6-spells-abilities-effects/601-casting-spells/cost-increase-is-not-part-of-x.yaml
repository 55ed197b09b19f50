format: 1
id: cost-increase-is-not-part-of-x
title: Any mana pays what Sphere of Resistance adds to Consume Spirit
rules:
  2026-04: ["601.2f"]
players:
  - {name: Alex, hand: [Consume Spirit], battlefield: [2 Swamp, 2 Forest, Sphere of Resistance]}
  - {name: Bianca}
steps:
  - {cast: Consume Spirit, by: Alex, targets: [Bianca], x: 1}
  - resolve: all
  - expect: {players: {Bianca: {life: 19}}, count: [{types: [Land], tapped: true, is: 4}]}
