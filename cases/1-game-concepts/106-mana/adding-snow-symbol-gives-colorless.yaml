format: 1
id: adding-snow-symbol-gives-colorless
title: Elemental Resonance adds colorless mana for a snow symbol
rules:
  2026-04: ["106.11"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Icehide Golem, {card: Elemental Resonance, attached_to: Icehide Golem}]
  - name: Bianca
steps:
  - advance: main-1
  - resolve: all
  - expect: {players: {Alex: {mana: "C"}}}
