format: 1
id: turn-draw-comes-before-priority
title: The active player has already drawn the top card when they get priority in the draw step
rules:
  2026-04: ["117.2c", "117.3a", "121.1"]
game: {step: upkeep}
players:
  - name: Alex
    library: [Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - advance: draw
  - expect:
      game: {priority: Alex, stack: 0}
      players: {Alex: {hand: [Grizzly Bears], library: [Hill Giant]}}
