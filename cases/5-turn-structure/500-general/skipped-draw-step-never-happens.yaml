format: 1
id: skipped-draw-step-never-happens
title: A player who skips the draw step goes from upkeep to main phase, and draw step triggers don't trigger
rules:
  2026-04: ["500.11"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Yawgmoth's Bargain, Howling Mine]
  - name: Bianca
steps:
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {step: main-1, stack: 0}
      players: {Alex: {hand: 0}}
