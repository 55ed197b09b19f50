format: 1
id: after-a-draw-the-same-player-chooses
title: After a drawn game, the player who chose in that game chooses again
rules:
  2010-07: ["103.2"]
  2026-04: ["103.1"]
game: {step: pregame, previous_game: {chooser: Bianca}}
players:
  - name: Alex
    library: [60 Forest]
  - name: Bianca
    library: [60 Island]
steps:
  - advance: upkeep
    choices:
      - {by: Bianca, pick: [Bianca]}
  - expect:
      game: {turn: Bianca, step: upkeep}
