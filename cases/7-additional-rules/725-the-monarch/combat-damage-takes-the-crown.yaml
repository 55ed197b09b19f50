format: 1
id: combat-damage-takes-the-crown
title: Combat damage to the monarch takes the crown, and other damage doesn't
rules:
  2026-04: ["725.2"]
game: {monarch: Bianca}
players:
  - name: Alex
    battlefield: [Grizzly Bears, Prodigal Pyromancer]
  - name: Bianca
branches:
  - name: combat
    steps:
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - advance: end-combat
      - expect:
          game: {monarch: Alex}
  - name: ability
    steps:
      - {activate: Prodigal Pyromancer, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect:
          game: {monarch: Bianca}
