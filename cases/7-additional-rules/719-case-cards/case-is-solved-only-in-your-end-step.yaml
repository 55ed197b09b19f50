format: 1
id: case-is-solved-only-in-your-end-step
title: A Case is not solved in an opponent's end step, though its condition is met
rules:
  2026-04: ["719.3a"]
game: {turn: Bianca}
players:
  - name: Alex
    battlefield: [Case of the Crimson Pulse]
    library: [Forest, 9 Island]
  - name: Bianca
steps:
  - advance: end
  - expect: {game: {stack: 0}}
  - advance: {turn: Alex, step: main-1}
  - expect: {players: {Alex: {hand: [Forest]}}}
  - {play: Forest, by: Alex}
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect: {players: {Alex: {hand: 2}}}
