format: 1
id: x-is-zero-when-cast-for-free
title: A spell cast without paying its mana cost has X equal to 0
rules:
  2026-04: ["107.3b"]
players:
  - name: Alex
    hand: [Blaze]
    battlefield: [Omniscience, 4 Mountain]
  - name: Bianca
steps:
  - {cast: Blaze, by: Alex, targets: [Bianca], using: alternative, x: 3, refused: true}
  - {cast: Blaze, by: Alex, targets: [Bianca], using: alternative, x: 0}
  - resolve: all
  - expect: {players: {Bianca: {life: 20}}, cards: {Blaze: {zone: graveyard}}}
