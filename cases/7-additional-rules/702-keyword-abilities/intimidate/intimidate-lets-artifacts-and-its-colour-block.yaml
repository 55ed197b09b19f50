format: 1
id: intimidate-lets-artifacts-and-its-colour-block
title: A red creature with intimidate is blocked only by red or artifact creatures
rules:
  2026-04: ["702.13b"]
players:
  - {name: Alex, battlefield: [Bladetusk Boar]}
  - {name: Bianca, battlefield: [Grizzly Bears, Hill Giant, Ornithopter]}
steps:
  - {attack: {Bladetusk Boar: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Bladetusk Boar}, by: Bianca, no_control: The other two block it, refused: true}
  - {block: {Hill Giant: Bladetusk Boar, Ornithopter: Bladetusk Boar}, by: Bianca}
  - expect: {cards: {Bladetusk Boar: {blocked: true}}}
