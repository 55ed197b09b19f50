format: 1
id: adding-generic-symbols-gives-colorless
title: Elemental Resonance on Hill Giant adds three colorless mana and one red
rules:
  2026-04: ["106.10"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Hill Giant, {card: Elemental Resonance, attached_to: Hill Giant}]
  - name: Bianca
steps:
  - advance: main-1
  - resolve: all
  - expect: {players: {Alex: {mana: CCCR}}}
