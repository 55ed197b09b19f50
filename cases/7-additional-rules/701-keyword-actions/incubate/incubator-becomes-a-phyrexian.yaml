format: 1
id: incubator-becomes-a-phyrexian
title: An Incubator has its counters and transforms into a creature for two mana
rules:
  2026-04: ["701.53a", "701.53b"]
players:
  - name: Alex
    battlefield: [Chrome Host Seedshark, 5 Island]
    hand: [Divination]
  - name: Bianca
steps:
  - {cast: Divination, by: Alex}
  - resolve: all
  - expect:
      count: [{token: Incubator, is: 1, counters: {"+1/+1": 3}, types: [Artifact]}]
  - {activate: {token: Incubator}, by: Alex}
  - resolve: all
  - expect:
      count:
        - {token: Phyrexian, is: 1, power: 3, toughness: 3, types: [Artifact, Creature]}
