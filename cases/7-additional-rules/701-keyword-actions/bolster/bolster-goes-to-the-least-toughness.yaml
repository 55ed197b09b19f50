format: 1
id: bolster-goes-to-the-least-toughness
title: Bolster goes to a creature with the least toughness
rules:
  2026-04: ["701.39a"]
players:
  - {name: Alex, hand: [Aven Tactician], battlefield: [5 Plains, Grizzly Bears, Scathe Zombies, Hill Giant]}
  - {name: Bianca}
steps:
  - {cast: Aven Tactician, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], refused: true}, {by: Alex, pick: [Grizzly Bears]}]}
  - expect: {cards: {Grizzly Bears: {power: 3}}}
