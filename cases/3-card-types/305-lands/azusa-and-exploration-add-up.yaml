# yaml-language-server: $schema=../../schemas/case.schema.json
format: 1
id: azusa-and-exploration-add-up
title: Azusa and Exploration together allow four lands and not a fifth
rules:
  2026-04: ["305.2"]
notes: >-
  Azusa's ruling of 2020-06-23: her additional land plays add to those of other effects. One usual play,
  two from Azusa and one from Exploration make four.
players:
  - name: Alex
    hand: [Plains, Island, Swamp, Mountain, Forest]
    battlefield: ["Azusa, Lost but Seeking", Exploration]
  - name: Bianca
steps:
  - play: Plains
    by: Alex
  - play: Island
    by: Alex
  - play: Swamp
    by: Alex
  - play: Mountain
    by: Alex
  - play: Forest
    by: Alex
    refused: true
  - expect:
      players:
        Alex: {hand: [Forest]}
  - advance: {turn: Bianca, step: main-1}
  - advance: {turn: Alex, step: main-1}
  - play: Forest
    by: Alex
