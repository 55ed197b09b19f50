format: 1
id: first-mulligan-is-free
title: Each player's first mulligan in a multiplayer game costs no card
rules:
  2014-07: ["800.5"]
  2026-04: ["800.6"]
notes: >-
  Alex and Carissa each take one mulligan and still start with seven cards.
game: {step: pregame}
players:
  - name: Alex
  - name: Bianca
  - name: Carissa
steps:
  - advance: {turn: Alex, step: upkeep}
    choices:
      - {by: Alex, mulligan: true}
      - {by: Carissa, mulligan: true}
  - expect:
      players:
        Alex: {hand: 7, library: 13}
        Carissa: {hand: 7, library: 13}
