format: 1
id: only-one-monarch
title: A new monarch replaces the old, who draws no more
rules:
  2026-04: ["725.3"]
game: {monarch: Bianca}
players:
  - name: Alex
    battlefield: [4 Plains]
    hand: [Palace Sentinels]
  - name: Bianca
steps:
  - {cast: Palace Sentinels, by: Alex}
  - resolve: all
  - expect:
      game: {monarch: Alex}
  - advance: {turn: Bianca, step: end}
  - resolve: all
  - expect:
      players: {Bianca: {hand: 1}}
