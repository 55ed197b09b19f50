format: 1
id: upkeep-trigger-is-on-the-stack-at-first-priority
title: An upkeep trigger is already on the stack when the active player first has priority in the upkeep
rules:
  2026-04: ["500.6", "503.1a"]
game: {step: end}
players:
  - name: Alex
  - name: Bianca
    battlefield: [Phyrexian Arena]
steps:
  - advance: {turn: Bianca, step: upkeep}
  - expect: {game: {stack: [Phyrexian Arena]}, players: {Bianca: {life: 20}}}
  - expect: {game: {priority: Bianca}}
    shows: []
  - resolve: all
  - expect:
      game: {step: upkeep}
      players: {Bianca: {life: 19, hand: 1}}
