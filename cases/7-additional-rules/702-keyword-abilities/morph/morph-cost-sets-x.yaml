format: 1
id: morph-cost-sets-x
title: The X paid to turn a morph up is the X of its trigger
rules:
  2026-04: ["702.37f"]
players:
  - name: Alex
    battlefield: [8 Mountain]
    hand: [Warbreak Trumpeter]
  - name: Bianca
steps:
  - {cast: Warbreak Trumpeter, by: Alex, using: morph}
  - resolve: all
  - {special: Warbreak Trumpeter, by: Alex, x: 2}
  - resolve: all
  - expect:
      count: [{token: Goblin, is: 2}]
