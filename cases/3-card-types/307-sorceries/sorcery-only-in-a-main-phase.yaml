format: 1
id: sorcery-only-in-a-main-phase
title: A sorcery can be cast in either main phase and in no other part of the turn
rules:
  2008-10: ["212.7a"]
  2026-04: ["307.1"]
game: {step: upkeep}
players:
  - name: Alex
    hand: [Divination]
    battlefield: [3 Island]
  - name: Bianca
steps:
  - cast: Divination
    by: Alex
    refused: true
branches:
  - name: first-main-phase
    steps:
      - advance: main-1
      - cast: Divination
        by: Alex
      - expect:
          game: {stack: [Divination]}
  - name: second-main-phase
    steps:
      - advance: begin-combat
      - cast: Divination
        by: Alex
        refused: true
      - advance: main-2
      - cast: Divination
        by: Alex
      - expect:
          game: {stack: [Divination]}
