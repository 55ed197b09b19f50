format: 1
id: first-turn-is-the-starting-players
title: The starting player takes the first turn, wherever they sit
rules:
  2026-04: ["103.8"]
game: {step: pregame, turn: Bianca}
players:
  - name: Alex
    library: [60 Forest]
  - name: Bianca
    library: [60 Island]
steps:
  - advance: upkeep
  - expect: {game: {turn: Bianca, step: upkeep, priority: Bianca}}
