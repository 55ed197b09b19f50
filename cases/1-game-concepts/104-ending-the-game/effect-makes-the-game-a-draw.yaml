format: 1
id: effect-makes-the-game-a-draw
title: Divine Intervention ends the game in a draw
rules:
  2026-04: ["104.4c"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [{card: Divine Intervention, counters: {intervention: 1}}]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect: {game: {over: true}, players: {Alex: {status: drew}, Bianca: {status: drew}}}
