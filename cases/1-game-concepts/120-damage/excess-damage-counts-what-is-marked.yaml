format: 1
id: excess-damage-counts-what-is-marked
title: Excess damage takes account of the damage that is already marked
rules:
  2026-04: ["120.4a"]
players:
  - {name: Alex, hand: [Flame Spill], battlefield: [3 Mountain]}
  - {name: Bianca, battlefield: [{card: Hill Giant, damage: 2}, Wall of Stone]}
branches:
  - name: hurt
    steps:
      - {cast: Flame Spill, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect: {players: {Bianca: {life: 17}}}
  - name: no excess
    steps:
      - {cast: Flame Spill, by: Alex, targets: [Wall of Stone]}
      - resolve: all
      - expect: {players: {Bianca: {life: 20}}, cards: {Wall of Stone: {damage: 4}}}
