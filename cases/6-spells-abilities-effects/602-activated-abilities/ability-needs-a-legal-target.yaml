format: 1
id: ability-needs-a-legal-target
title: An ability cannot be activated with a target that does not fit
rules:
  2026-04: ["602.2b"]
players:
  - name: Alex
    battlefield: [Prodigal Sorcerer]
  - name: Bianca
    battlefield: [Fountain of Youth]
steps:
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Fountain of Youth], refused: true}
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 19}}}
