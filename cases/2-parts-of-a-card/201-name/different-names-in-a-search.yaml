format: 1
id: different-names-in-a-search
title: Reach the Horizon can't find two cards with the same name
rules:
  2026-04: ["201.2b"]
players:
  - {name: Alex, hand: [Reach the Horizon], battlefield: [4 Forest], library: [2 Swamp, Island]}
  - name: Bianca
steps:
  - {cast: Reach the Horizon, by: Alex}
  - resolve: all
    choices: [{by: Alex, pick: [2 Swamp], refused: true}, {by: Alex, pick: [1 Swamp, Island]}]
  - expect: {players: {Alex: {battlefield: 6, library: 1}}, cards: {Island: {zone: battlefield}}}
