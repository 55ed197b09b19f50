format: 1
id: all-lose-together-is-a-draw
title: The game is a draw when both players drop to 0 life or less at once, however far each drops
rules:
  2026-04: ["104.4a"]
players:
  - name: Alex
    life: 3
    hand: [Slagstorm]
    battlefield: [3 Mountain]
  - name: Bianca
    life: 1
steps:
  - {cast: Slagstorm, by: Alex, modes: [2]}
  - resolve: all
  - expect: {game: {over: true}, players: {Alex: {status: drew}, Bianca: {status: drew}}}
