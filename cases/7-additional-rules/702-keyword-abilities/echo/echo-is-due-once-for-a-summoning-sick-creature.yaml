format: 1
id: echo-is-due-once-for-a-summoning-sick-creature
title: Echo is due for a creature that came since its controller's last turn began, and only at the next upkeep
rules:
  2026-04: ["702.30a"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [{card: Goblin Patrol, summoning_sick: true}, Pouncing Jaguar, Mountain]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - expect: {game: {stack: [Goblin Patrol]}}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - advance: {turn: Alex, step: upkeep}
  - expect: {game: {stack: 0}, cards: {Goblin Patrol: {zone: battlefield}}}
