format: 1
id: draw-comes-before-priority
title: The active player has drawn one card, without the stack, before getting priority in the draw step
rules:
  2026-04: ["504.1", "504.2"]
game: {step: upkeep}
players:
  - name: Alex
    library: [Grizzly Bears, Hill Giant, Forest]
  - name: Bianca
steps:
  - advance: draw
  - expect:
      game: {priority: Alex, stack: 0}
      players: {Alex: {hand: [Grizzly Bears]}, Bianca: {hand: 0}}
