format: 1
id: modal-trigger-chooses-as-it-goes-on-the-stack
title: "A modal trigger takes its mode as it goes on the stack, and a mode with no target cannot be taken"
rules:
  2026-04: ["603.3c"]
players:
  - name: Alex
    hand: [Knight of Autumn]
    battlefield: [2 Forest, Plains]
  - name: Bianca
steps:
  - {cast: Knight of Autumn, by: Alex}
  - {resolve: top, choices: [{by: Alex, mode: 3, offered: [1, 3]}]}
  - expect: {game: {stack: 1}, players: {Alex: {life: 20}}}
  - resolve: all
  - expect: {players: {Alex: {life: 24}}, cards: {Knight of Autumn: {power: 2, toughness: 1}}}
