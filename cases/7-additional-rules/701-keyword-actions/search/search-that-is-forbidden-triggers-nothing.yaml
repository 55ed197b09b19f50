format: 1
id: search-that-is-forbidden-triggers-nothing
title: A player who can't search has not searched, for an ability that watches for it
rules:
  2026-04: ["701.23a"]
players:
  - name: Alex
    battlefield: [Mindlock Orb, 2 Forest, 2 Mountain]
    hand: [Rampant Growth, Shatter]
  - name: Bianca
    battlefield: [Archivist of Oghma]
branches:
  - name: forbidden
    steps:
      - {cast: Rampant Growth, by: Alex}
      - resolve: all
      - expect: {players: {Bianca: {life: 20, hand: 0}}, cards: {Rampant Growth: {zone: graveyard}}}
  - name: allowed
    steps:
      - {cast: Shatter, by: Alex, targets: [Mindlock Orb], pay: [2 Mountain]}
      - resolve: all
      - {cast: Rampant Growth, by: Alex}
      - {resolve: all, choices: [{by: Alex, pick: []}]}
      - expect: {players: {Bianca: {life: 21, hand: 1}}}
