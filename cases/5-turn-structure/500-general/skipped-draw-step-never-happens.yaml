format: 1
id: skipped-draw-step-never-happens
title: A player who skips the draw step goes from upkeep to main phase, and draw step triggers don't trigger
rules:
  2026-04: ["500.11"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Elfhame Sanctuary, Dictate of Kruphix]
    library: [Forest, 3 Grizzly Bears]
  - name: Bianca
setup:
  - advance: {turn: Alex, step: upkeep}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Forest]}]}
steps:
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {step: main-1, stack: 0}
      players: {Alex: {hand: [Forest]}}
