format: 1
id: monarch-draws-at-their-end-step
title: There is no monarch until an effect makes one, who then draws in their own end step
rules:
  2026-04: ["725.1", "725.2"]
players:
  - name: Alex
    battlefield: [4 Plains]
    hand: [Palace Sentinels]
  - name: Bianca
steps:
  - expect:
      game: {monarch: none}
  - {cast: Palace Sentinels, by: Alex}
  - resolve: all
  - advance: end
  - expect:
      game: {stack: 1}
  - resolve: all
  - expect:
      players: {Alex: {hand: 1}}
  - advance: {turn: Bianca, step: end}
  - expect:
      game: {stack: 0}
