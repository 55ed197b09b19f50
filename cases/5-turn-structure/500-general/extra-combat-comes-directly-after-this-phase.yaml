format: 1
id: extra-combat-comes-directly-after-this-phase
title: Aggravated Assault in the second main phase gives another combat and main phase before the end step
rules:
  2026-04: ["500.8"]
players:
  - name: Alex
    battlefield: [Hill Giant, Aggravated Assault, 5 Mountain]
  - name: Bianca
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - advance: main-2
  - {activate: Aggravated Assault, by: Alex}
  - resolve: all
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {turn: Alex, step: begin-combat}
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - advance: main-2
  - expect:
      game: {turn: Alex}
      players: {Bianca: {life: 14}}
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {step: end}
