format: 1
id: negative-power-makes-no-mana
title: Viridian Joiner with negative power adds no mana
rules:
  2026-04: ["107.1b"]
examples: ["107.1b-2"]
players:
  - name: Alex
    hand: [Shrink]
    battlefield: [Forest, Viridian Joiner]
  - name: Bianca
steps:
  - {cast: Shrink, by: Alex, targets: [Viridian Joiner], pay: [1 Forest]}
  - resolve: all
  - {tap_for_mana: Viridian Joiner, by: Alex}
  - expect: {players: {Alex: {mana: ""}}, cards: {Viridian Joiner: {power: -4}}}
