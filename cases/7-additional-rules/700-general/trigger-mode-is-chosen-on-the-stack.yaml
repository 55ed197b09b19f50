format: 1
id: trigger-mode-is-chosen-on-the-stack
title: A modal trigger's mode is chosen as it goes on the stack
rules:
  2026-04: ["700.2b"]
players:
  - name: Alex
    battlefield: [2 Plains]
    hand: [Charming Prince]
  - name: Bianca
steps:
  - {cast: Charming Prince, by: Alex}
  - resolve: top
    choices:
      - {by: Alex, mode: 2}
  - expect:
      game: {stack: 1}
      players: {Alex: {life: 20}}
  - resolve: all
  - expect:
      players: {Alex: {life: 23}}
