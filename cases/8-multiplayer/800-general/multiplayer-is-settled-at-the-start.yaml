format: 1
id: multiplayer-is-settled-at-the-start
title: A game that three players began is still multiplayer with two left
rules:
  2014-07: ["800.1", "800.6"]
  2026-04: ["800.1", "800.7"]
notes: >-
  Carissa leaves before the first draw step. Alex draws all the same, which the starting player of a
  two-player game does not.
game: {step: pregame}
players:
  - name: Alex
  - name: Bianca
  - name: Carissa
steps:
  - advance: {turn: Alex, step: upkeep}
  - concede: Carissa
  - advance: main-1
  - expect:
      players:
        Alex: {hand: 8}
