format: 1
id: teams-lose-together-is-a-draw
title: The game is a draw when both teams run out of life at once
rules:
  2026-04: ["104.4d"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - name: Alex
    life: 8
    hand: [Flame Rift]
    battlefield: [2 Mountain]
  - name: Bianca
  - name: Carissa
    life: 5
  - name: Dan
steps:
  - {cast: Flame Rift, by: Alex}
  - resolve: all
  - expect: {game: {over: true}, players: {Alex: {status: drew}, Carissa: {status: drew}}}
