format: 1
id: cost-increase-for-each
title: Hum of the Radix adds one mana for each artifact
rules:
  2026-04: ["601.2f"]
players:
  - {name: Alex, hand: [Memnite], battlefield: [Hum of the Radix, Millstone, Bonesplitter, 3 Forest]}
  - {name: Bianca}
steps:
  - {cast: Memnite, by: Alex}
  - expect: {count: [{name: Forest, tapped: true, is: 2}]}
