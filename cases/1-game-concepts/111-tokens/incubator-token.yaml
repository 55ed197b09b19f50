format: 1
id: incubator-token
title: An Incubator transforms for two mana into a 0/0 Phyrexian artifact creature
rules:
  2026-04: ["111.10i"]
players:
  - name: Alex
    hand: [Divination]
    battlefield: [5 Island, Chrome Host Seedshark]
  - name: Bianca
steps:
  - {cast: Divination, by: Alex}
  - resolve: all
  - expect: {count: [{token: Incubator, types: [Artifact], is: 1}]}
  - {activate: {token: Incubator}, by: Alex}
  - resolve: all
  - expect:
      count: [{token: Phyrexian, types: [Artifact, Creature], colors: [], power: 3, toughness: 3, is: 1}]
