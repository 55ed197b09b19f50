format: 1
id: attack-cost-is-paid-for-each
title: Collective Restraint charges each attacker for each basic land type
rules:
  2026-04: ["508.1h"]
players:
  - {name: Alex, battlefield: [Grizzly Bears, Hill Giant, 3 Forest]}
  - {name: Bianca, battlefield: [Collective Restraint, Island, Plains]}
steps:
  - {attack: {Grizzly Bears: Bianca, Hill Giant: Bianca}, by: Alex, refused: true}
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - expect: {count: [{name: Forest, tapped: true, is: 2}]}
