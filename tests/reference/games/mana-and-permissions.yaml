# Expected values come from the rules and the cards' text.
---
title: Double Major copies a spell that is not legendary too
players:
  - {name: Alex, hand: [Double Major, Ornithopter], battlefield: [Forest, Island]}
  - {name: Bianca}
steps:
  - {cast: Ornithopter, by: Alex}
  - {cast: Double Major, by: Alex, targets: [Ornithopter]}
  - resolve: all
  - expect: {count: [{name: Ornithopter, is: 2}]}
