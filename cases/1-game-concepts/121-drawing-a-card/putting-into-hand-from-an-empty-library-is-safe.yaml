format: 1
id: putting-into-hand-from-an-empty-library-is-safe
title: Dark Confidant does not make a player with an empty library lose
rules:
  2026-04: ["121.5"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Dark Confidant]
    library: []
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - expect: {game: {stack: 1}}
  - resolve: all
  - expect: {game: {over: false, stack: 0}, players: {Alex: {status: playing}}}
  - expect: {players: {Alex: {life: 20}}}
    shows: []
