format: 1
id: trigger-cannot-choose-a-mode-without-a-target
title: A trigger's mode that has no legal target can't be chosen
rules:
  2026-04: ["700.2b"]
players:
  - name: Alex
    battlefield: [2 Forest, Plains]
    hand: [Knight of Autumn]
  - name: Bianca
steps:
  - {cast: Knight of Autumn, by: Alex}
  - {resolve: all, choices: [{by: Alex, mode: 2, refused: true}, {by: Alex, mode: 3}]}
  - expect: {players: {Alex: {life: 24}}}
