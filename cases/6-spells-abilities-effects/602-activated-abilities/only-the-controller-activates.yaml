format: 1
id: only-the-controller-activates
title: A player cannot activate an ability of a permanent that someone else controls
rules:
  2026-04: ["602.2"]
players:
  - name: Alex
    battlefield: [Prodigal Sorcerer]
  - name: Bianca
branches:
  - name: the opponent
    steps:
      - {activate: Prodigal Sorcerer, by: Bianca, targets: [Alex], refused: true}
  - name: the controller
    steps:
      - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {life: 19}}}
