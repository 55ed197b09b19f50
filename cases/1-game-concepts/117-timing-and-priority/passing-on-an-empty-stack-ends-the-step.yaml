format: 1
id: passing-on-an-empty-stack-ends-the-step
title: The step ends when both players pass in a row with an empty stack
rules:
  2026-04: ["117.4"]
game: {step: upkeep}
players:
  - name: Alex
  - name: Bianca
steps:
  - pass: Alex
  - expect: {game: {step: upkeep, priority: Bianca}}
  - pass: Bianca
  - expect: {game: {step: draw, priority: Alex}}
