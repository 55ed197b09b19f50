format: 1
id: x-of-another-object
title: Zaxara's Hydra gets as many counters as the X of the spell that triggered it
rules:
  2026-04: ["107.3e"]
players:
  - name: Alex
    hand: [Blaze]
    battlefield: ["Zaxara, the Exemplary", 4 Mountain]
  - name: Bianca
steps:
  - {cast: Blaze, by: Alex, targets: [Bianca], x: 3, pay: [4 Mountain]}
  - resolve: all
  - expect: {count: [{token: Hydra, counters: {+1/+1: 3}, is: 1}]}
