format: 1
id: any-number-includes-zero
title: A player told to sacrifice any number of permanents may sacrifice none
rules:
  2026-04: ["107.1c"]
players:
  - name: Alex
    hand: [Pitiless Carnage]
    battlefield: [4 Swamp]
  - name: Bianca
steps:
  - {cast: Pitiless Carnage, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: []}
  - expect: {players: {Alex: {battlefield: 4}}, cards: {Pitiless Carnage: {zone: graveyard}}}
