format: 1
id: colorless-symbol-needs-colorless-mana
title: A colorless symbol can't be paid with colored mana
rules:
  2026-04: ["107.4c"]
players:
  - name: Alex
    hand: [Spatial Contortion, Wastes]
    battlefield: [2 Island]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Spatial Contortion, by: Alex, targets: [Grizzly Bears], refused: true}
  - {play: Wastes, by: Alex}
  - {cast: Spatial Contortion, by: Alex, targets: [Grizzly Bears]}
  - expect: {cards: {Wastes: {tapped: true}}}
