format: 1
id: x-in-a-morph-cost
title: X in a morph cost is chosen and paid as the creature is turned face up
rules:
  2026-04: ["107.3d"]
players:
  - name: Alex
    hand: [Warbreak Trumpeter]
    battlefield: [8 Mountain]
  - name: Bianca
steps:
  - {cast: Warbreak Trumpeter, by: Alex, using: morph}
  - resolve: all
  - {special: Warbreak Trumpeter, by: Alex, x: 2}
  - resolve: all
  - expect: {count: [{token: Goblin, is: 2}, {name: Mountain, tapped: true, is: 8}]}
