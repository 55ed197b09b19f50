format: 1
id: combat-added-in-the-first-main-phase-comes-before-the-usual-one
title: Aggravated Assault in the first main phase gives the turn two combat phases
rules:
  2026-04: ["500.8"]
players:
  - name: Alex
    battlefield: [Serra Angel, Aggravated Assault, 5 Mountain]
  - name: Bianca
steps:
  - {activate: Aggravated Assault, by: Alex}
  - resolve: all
  - {attack: {Serra Angel: Bianca}, by: Alex}
  - advance: main-2
  - advance: begin-combat
  - {attack: {Serra Angel: Bianca}, by: Alex}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 12}}}
