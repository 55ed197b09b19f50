format: 1
id: snow-goes-by-supertype
title: Skred counts permanents with the snow supertype, whatever their names
rules:
  2026-04: ["205.4g"]
players:
  - name: Alex
    hand: [Skred]
    battlefield: [Mountain, Snow-Covered Forest, Icehide Golem, Snow Hound]
  - name: Bianca
    battlefield: [Craw Wurm]
steps:
  - {cast: Skred, by: Alex, targets: [Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {damage: 2}}}
