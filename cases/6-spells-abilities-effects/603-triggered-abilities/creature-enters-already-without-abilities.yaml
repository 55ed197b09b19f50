format: 1
id: creature-enters-already-without-abilities
title: Under Humility a creature's enters ability does not trigger
rules:
  2026-04: ["603.6b", "603.10"]
examples: ["603.6b-1"]
players:
  - name: Alex
    hand: [Elvish Visionary]
    battlefield: [2 Forest, Humility]
  - name: Bianca
steps:
  - {cast: Elvish Visionary, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {hand: 0}}, cards: {Elvish Visionary: {zone: battlefield}}}
