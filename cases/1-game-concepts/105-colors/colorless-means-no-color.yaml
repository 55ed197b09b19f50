format: 1
id: colorless-means-no-color
title: Ruination Guide boosts a creature with no color and not a colored artifact creature
rules:
  2026-04: ["105.2c"]
players:
  - name: Alex
    battlefield: [Ruination Guide, Ornithopter, Porcelain Legionnaire]
  - name: Bianca
steps:
  - expect: {cards: {Ornithopter: {power: 1}, Porcelain Legionnaire: {power: 3}}}
