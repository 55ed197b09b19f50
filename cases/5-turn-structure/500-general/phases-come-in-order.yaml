format: 1
id: phases-come-in-order
title: A turn runs through upkeep, draw, a main phase, combat, a second main phase and the end step
rules:
  2026-04: ["500.1", "501.1", "505.1", "512.1"]
game: {step: upkeep}
players:
  - name: Alex
  - name: Bianca
steps:
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {turn: Alex, step: draw}
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {step: main-1}
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {step: begin-combat}
  - advance: end-combat
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {step: main-2}
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {step: end}
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {turn: Bianca, step: upkeep}
