format: 1
id: circling-vultures-discards-itself
title: Circling Vultures is discarded at once, without the stack, on an opponent's turn
rules:
  2026-04: ["116.2e"]
players:
  - name: Alex
  - name: Bianca
    hand: [Circling Vultures]
steps:
  - {special: Circling Vultures, by: Bianca}
  - expect: {game: {stack: 0}, cards: {Circling Vultures: {zone: graveyard}}}
