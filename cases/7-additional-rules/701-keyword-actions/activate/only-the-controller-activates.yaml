format: 1
id: only-the-controller-activates
title: Only a permanent's controller can activate its ability, which goes on the stack
rules:
  2026-04: ["701.2a", "602.2"]
players:
  - name: Alex
    battlefield: [Prodigal Pyromancer]
  - name: Bianca
branches:
  - name: opponent
    steps:
      - {activate: Prodigal Pyromancer, by: Bianca, targets: [Alex], refused: true}
  - name: controller
    steps:
      - {activate: Prodigal Pyromancer, by: Alex, targets: [Bianca]}
      - expect:
          game: {stack: 1}
          cards: {Prodigal Pyromancer: {tapped: true}}
          players: {Bianca: {life: 20}}
      - resolve: all
      - expect:
          players: {Bianca: {life: 19}}
