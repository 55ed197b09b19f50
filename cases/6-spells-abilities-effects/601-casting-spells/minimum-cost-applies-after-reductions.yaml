format: 1
id: minimum-cost-applies-after-reductions
title: Trinisphere sets the total after cost reductions are counted
rules:
  2026-04: ["601.2f"]
players:
  - name: Alex
    hand: [Divination]
    battlefield: [3 Island, Goblin Electromancer, Trinisphere]
  - name: Bianca
steps:
  - {cast: Divination, by: Alex}
  - expect: {count: [{name: Island, tapped: true, is: 3}]}
