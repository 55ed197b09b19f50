format: 1
id: land-only-in-a-main-phase
title: A land can be played in either main phase and in no other part of the turn
rules:
  2008-10: ["212.6b"]
  2026-04: ["305.1", "505.6b"]
game: {step: upkeep}
players:
  - name: Alex
    hand: [Forest]
  - name: Bianca
steps:
  - play: Forest
    by: Alex
    refused: true
branches:
  - name: first-main-phase
    steps:
      - advance: main-1
      - play: Forest
        by: Alex
      - expect:
          cards:
            Forest: {zone: battlefield}
  - name: second-main-phase
    steps:
      - advance: begin-combat
      - play: Forest
        by: Alex
        refused: true
      - advance: main-2
      - play: Forest
        by: Alex
      - expect:
          cards:
            Forest: {zone: battlefield}
  - name: end-step
    steps:
      - advance: end
      - play: Forest
        by: Alex
        refused: true
