format: 1
id: land-from-graveyard-uses-the-land-play
title: A land played from the graveyard is the turn's one land
rules:
  2008-10: ["212.6c"]
  2026-04: ["305.2", "305.2a"]
players:
  - name: Alex
    hand: [Island]
    battlefield: [Crucible of Worlds]
    graveyard: [Forest]
  - name: Bianca
steps:
  - play: Forest
    by: Alex
  - play: Island
    by: Alex
    refused: true
  - advance: {turn: Alex, step: main-1}
  - play: Island
    by: Alex
  - expect:
      players:
        Alex: {battlefield: [Crucible of Worlds, Forest, Island]}
