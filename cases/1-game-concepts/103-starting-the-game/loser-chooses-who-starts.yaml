format: 1
id: loser-chooses-who-starts
title: The loser of the last game chooses who starts, and may choose either player
rules:
  2010-07: ["103.2"]
  2026-04: ["103.1"]
game: {step: pregame, previous_game: {chooser: Alex, loser: Bianca}}
players:
  - name: Alex
    library: [60 Forest]
  - name: Bianca
    library: [60 Island]
branches:
  - name: plays-first
    steps:
      - advance: upkeep
        choices:
          - {by: Bianca, pick: [Bianca]}
      - expect:
          game: {turn: Bianca, step: upkeep}
  - name: plays-second
    steps:
      - advance: upkeep
        choices:
          - {by: Bianca, pick: [Alex]}
      - expect:
          game: {turn: Alex, step: upkeep}
