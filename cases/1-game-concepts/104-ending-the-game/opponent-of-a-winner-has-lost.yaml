format: 1
id: opponent-of-a-winner-has-lost
title: When an effect makes one player of two win, the game is over and the other has lost
rules:
  2026-04: ["104.1", "104.2b"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [{card: Simic Ascendancy, counters: {growth: 20}}]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect: {game: {over: true}, players: {Alex: {status: won}, Bianca: {status: lost}}}
