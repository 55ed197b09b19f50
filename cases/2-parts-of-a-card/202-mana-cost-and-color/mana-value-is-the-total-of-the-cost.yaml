format: 1
id: mana-value-is-the-total-of-the-cost
title: Dark Confidant costs 5 life for Air Elemental
rules:
  2026-04: ["202.3"]
examples: ["202.3-1"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Dark Confidant]
    library: [Air Elemental]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect: {players: {Alex: {life: 15}}}
