format: 1
id: upkeep-trigger-fires-as-the-step-begins
title: "Phyrexian Arena triggers as its controller's upkeep begins, and uses the stack"
rules:
  2026-04: ["603.2b", "703.1a"]
game: {step: end}
players:
  - name: Alex
  - name: Bianca
    battlefield: [Phyrexian Arena]
steps:
  - advance: {turn: Bianca, step: upkeep}
  - expect: {game: {stack: [Phyrexian Arena]}, players: {Bianca: {life: 20, hand: 0}}}
  - resolve: all
  - expect: {players: {Bianca: {life: 19, hand: 1}}}
