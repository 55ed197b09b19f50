format: 1
id: bolster-goes-to-the-least-toughness
title: Bolster goes to a creature with the least toughness
rules:
  2026-04: ["701.39a"]
players:
  - {name: Alex, hand: [Sandcrafter Mage], battlefield: [3 Plains, Grizzly Bears, Hill Giant]}
  - {name: Bianca}
steps:
  - {cast: Sandcrafter Mage, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], refused: true}, {by: Alex, pick: [Grizzly Bears]}]}
  - expect: {cards: {Grizzly Bears: {power: 3}}}
