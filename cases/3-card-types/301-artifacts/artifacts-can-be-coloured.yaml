format: 1
id: artifacts-can-be-coloured
title: A black artifact creature is no target for Doom Blade, and a colourless one is
rules:
  2026-04: ["301.4"]
players:
  - name: Alex
    hand: [Doom Blade]
    battlefield: [2 Swamp]
  - name: Bianca
    battlefield: [Tidehollow Strix, Ornithopter]
steps:
  - {cast: Doom Blade, by: Alex, targets: [Tidehollow Strix], refused: true}
  - {cast: Doom Blade, by: Alex, targets: [Ornithopter]}
  - resolve: all
  - expect:
      cards: {Ornithopter: {zone: graveyard}}
