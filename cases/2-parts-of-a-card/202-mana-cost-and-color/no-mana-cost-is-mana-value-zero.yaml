format: 1
id: no-mana-cost-is-mana-value-zero
title: Dark Confidant costs no life for a card with no mana cost
rules:
  2026-04: ["202.3a"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Dark Confidant]
    library: [Ancestral Vision]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect: {players: {Alex: {life: 20, hand: [Ancestral Vision]}}}
