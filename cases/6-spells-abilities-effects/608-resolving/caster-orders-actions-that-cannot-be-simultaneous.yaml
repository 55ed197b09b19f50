format: 1
id: caster-orders-actions-that-cannot-be-simultaneous
title: The caster of Soulfire Eruption chooses which of a player and their creature is dealt with first
rules:
  2026-04: ["608.2f"]
examples: ["608.2f-2"]
players:
  - name: Alex
    hand: [Soulfire Eruption]
    battlefield: [9 Mountain]
    library: [Hill Giant, Shock, Island]
  - name: Bianca
    battlefield: [Craw Wurm]
steps:
  - {cast: Soulfire Eruption, by: Alex, targets: [Bianca, Craw Wurm]}
branches:
  - name: player first
    steps:
      - {resolve: all, choices: [{by: Alex, order: [Bianca, Craw Wurm]}]}
      - expect: {players: {Bianca: {life: 16}}, cards: {Craw Wurm: {damage: 1}}}
  - name: creature first
    steps:
      - {resolve: all, choices: [{by: Alex, order: [Craw Wurm, Bianca]}]}
      - expect: {players: {Bianca: {life: 19}}, cards: {Craw Wurm: {zone: graveyard}}}
