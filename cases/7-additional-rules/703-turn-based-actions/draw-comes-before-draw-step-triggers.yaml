format: 1
id: draw-comes-before-draw-step-triggers
title: "The turn's draw has happened, without the stack, before Howling Mine's trigger can be answered"
rules:
  2026-04: ["703.1", "703.3", "703.4d"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Howling Mine]
    library: [Forest, Island, Swamp]
  - name: Bianca
steps:
  - advance: draw
  - expect: {players: {Alex: {hand: [Forest]}}, game: {stack: [Howling Mine]}}
