format: 1
id: coloured-reduction-leaves-generic
title: Edgewalker takes off the coloured mana that a Cleric has, and no generic mana for the rest
rules:
  2026-04: ["118.7"]
players:
  - {name: Alex, hand: [Daunting Defender], battlefield: [Edgewalker, 5 Forest]}
  - {name: Bianca}
steps:
  - {cast: Daunting Defender, by: Alex}
  - expect: {count: [{name: Forest, tapped: true, is: 4}]}
