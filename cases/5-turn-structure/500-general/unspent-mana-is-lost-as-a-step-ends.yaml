format: 1
id: unspent-mana-is-lost-as-a-step-ends
title: Mana stays in the pool while a step lasts and is lost when it ends
rules:
  2026-04: ["500.5"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Forest]
  - name: Bianca
steps:
  - {tap_for_mana: Forest, by: Alex}
  - pass: Alex
  - expect:
      players: {Alex: {mana: G}}
  - pass: Bianca
  - expect:
      game: {step: draw}
      players: {Alex: {mana: '', life: 20}}
