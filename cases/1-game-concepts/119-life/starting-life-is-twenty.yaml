format: 1
id: starting-life-is-twenty
title: Each player starts the game with 20 life
rules:
  2008-10: ["215.1"]
  2010-07: ["103.3"]
  2026-04: ["119.1", "103.4"]
game: {step: pregame}
players:
  - name: Alex
    library: [60 Forest]
  - name: Bianca
    library: [60 Island]
steps:
  - advance: upkeep
  - expect:
      game: {step: upkeep}
      players:
        Alex: {life: 20}
        Bianca: {life: 20}
