format: 1
id: draw-comes-before-draw-step-triggers
title: The turn's card is drawn before Dictate of Kruphix's trigger resolves
rules:
  2026-04: ["504.1", "703.1", "703.3", "703.4d"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Dictate of Kruphix]
    library: [Grizzly Bears, Hill Giant, Forest]
  - name: Bianca
steps:
  - advance: draw
  - expect:
      game: {stack: 1}
      players: {Alex: {hand: [Grizzly Bears]}}
  - resolve: all
  - expect:
      players: {Alex: {hand: [Grizzly Bears, Hill Giant]}}
