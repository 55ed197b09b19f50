format: 1
id: furnace-of-rath-stops-at-range
title: Furnace of Rath does not double damage far from its controller
rules:
  2014-07: ["801.10"]
  2026-04: ["801.10"]
notes: >-
  Eli's Bolt and its target Fay are both beyond Alex. Dana's Bolt and its target Alex are both in his
  range.
game: {range: 1}
players:
  - {name: Alex, battlefield: [Furnace of Rath]}
  - {name: Dana, hand: [Lightning Bolt], battlefield: [Mountain]}
  - {name: Eli, hand: [Lightning Bolt], battlefield: [Mountain]}
  - name: Fay
  - name: Carissa
  - name: Rob
steps:
  - cast: Dana's Lightning Bolt
    by: Dana
    targets: [Alex]
  - cast: Eli's Lightning Bolt
    by: Eli
    targets: [Fay]
  - resolve: all
  - expect:
      players:
        Alex: {life: 14}
        Fay: {life: 17}
