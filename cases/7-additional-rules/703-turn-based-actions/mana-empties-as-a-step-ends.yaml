format: 1
id: mana-empties-as-a-step-ends
title: Mana made in the upkeep is gone in the draw step
rules:
  2026-04: ["703.4q"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Forest]
  - name: Bianca
steps:
  - {tap_for_mana: Forest, by: Alex}
  - expect: {players: {Alex: {mana: G}}}
  - advance: draw
  - expect: {players: {Alex: {mana: "", life: 20}}}
