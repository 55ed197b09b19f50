format: 1
id: priority-in-the-end-step
title: The active player gets priority in the end step, with damage still marked and no card discarded yet
rules:
  2026-04: ["513.1"]
players:
  - name: Alex
    hand: [8 Forest]
    battlefield: [{card: Hill Giant, damage: 2}]
  - name: Bianca
steps:
  - advance: end
  - expect:
      game: {priority: Alex}
      players: {Alex: {hand: 8}}
      cards: {Hill Giant: {damage: 2}}
  - pass: Alex
  - expect:
      game: {step: end, priority: Bianca}
