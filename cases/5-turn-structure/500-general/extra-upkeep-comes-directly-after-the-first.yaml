format: 1
id: extra-upkeep-comes-directly-after-the-first
title: Paradox Haze gives a second upkeep before the draw step
rules:
  2026-04: ["500.9"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [{card: Paradox Haze, attached_to: Alex}]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {step: upkeep, stack: 0}
      players: {Alex: {hand: 0}}
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {step: draw}
      players: {Alex: {hand: 1}}
