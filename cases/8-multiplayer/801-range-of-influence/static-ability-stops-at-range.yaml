format: 1
id: static-ability-stops-at-range
title: A static ability affects only objects in its controller's range
rules:
  2014-07: ["801.10"]
  2026-04: ["801.10"]
notes: >-
  Gravity Sphere grounds the Angels of Alex's neighbours and no others.
game: {range: 1}
players:
  - {name: Alex, hand: [Gravity Sphere], battlefield: [3 Mountain]}
  - {name: Dana, battlefield: [Serra Angel]}
  - {name: Eli, battlefield: [Serra Angel]}
  - name: Fay
  - name: Carissa
  - name: Rob
steps:
  - cast: Gravity Sphere
    by: Alex
  - resolve: all
  - expect:
      cards:
        Dana's Serra Angel: {keywords: [vigilance]}
        Eli's Serra Angel: {keywords: [flying, vigilance]}
