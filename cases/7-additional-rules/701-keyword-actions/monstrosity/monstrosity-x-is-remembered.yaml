format: 1
id: monstrosity-x-is-remembered
title: The X of monstrosity is the X of the creature's trigger
rules:
  2026-04: ["701.37c"]
players:
  - name: Alex
    battlefield: [Hydra Broodmaster, 5 Forest]
  - name: Bianca
steps:
  - {activate: Hydra Broodmaster, by: Alex, x: 2}
  - resolve: all
  - expect:
      cards: {Hydra Broodmaster: {counters: {"+1/+1": 2}}}
      count: [{token: Hydra, is: 2, power: 2, toughness: 2}]
