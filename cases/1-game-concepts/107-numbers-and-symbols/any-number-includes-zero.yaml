format: 1
id: any-number-includes-zero
title: A player told to sacrifice any number of lands may sacrifice none
rules:
  2026-04: ["107.1c"]
players:
  - name: Alex
    hand: [Scapeshift]
    battlefield: [4 Forest]
  - name: Bianca
steps:
  - {cast: Scapeshift, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: []}
      - {by: Alex, pick: [], if_asked: true}
  - expect: {players: {Alex: {battlefield: 4}}, cards: {Scapeshift: {zone: graveyard}}}
