format: 1
id: upkeep-trigger-is-on-the-stack-before-priority
title: The first priority of a turn is the active player's, in upkeep, with upkeep triggers already on the stack
rules:
  2026-04: ["117.3a"]
game: {step: end}
players:
  - name: Alex
  - name: Bianca
    battlefield: [Phyrexian Arena]
steps:
  - pass: Alex
  - pass: Bianca
  - expect: {game: {turn: Bianca, step: upkeep, priority: Bianca, stack: 1}, players: {Bianca: {life: 20}}}
