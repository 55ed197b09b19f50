format: 1
id: turn-based-actions-do-not-use-the-stack
title: Combat damage has been dealt, with nothing on the stack, when a player first has priority in its step
rules:
  2026-04: ["405.6e"]
players:
  - name: Alex
    battlefield: [Hill Giant]
  - name: Bianca
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - advance: combat-damage
  - expect:
      game: {stack: 0}
      players: {Bianca: {life: 17}}
