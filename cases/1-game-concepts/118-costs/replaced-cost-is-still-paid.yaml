format: 1
id: replaced-cost-is-still-paid
title: Psychic Vortex's upkeep counts as paid when Obstinate Familiar skips the draw
rules:
  2026-04: ["118.11"]
examples: ["118.11-1"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Psychic Vortex, Obstinate Familiar]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
    choices:
      - {by: Alex, accept: true}
      - {by: Alex, accept: true}
    shows: []
  - expect: {cards: {Psychic Vortex: {zone: battlefield, counters: {age: 1}}}, players: {Alex: {hand: 0}}}
