format: 1
id: adding-phyrexian-symbol-gives-its-color
title: Elemental Resonance adds white mana for a white Phyrexian symbol
rules:
  2026-04: ["106.9"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Porcelain Legionnaire, {card: Elemental Resonance, attached_to: Porcelain Legionnaire}]
  - name: Bianca
steps:
  - advance: main-1
  - resolve: all
  - expect: {players: {Alex: {mana: CCW}}}
