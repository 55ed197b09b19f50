format: 1
id: setting-life-is-a-gain-or-a-loss
title: A life total that is set higher is life gained, and one that is set lower is not
rules:
  2026-04: ["119.5"]
players:
  - name: Alex
    life: 12
    hand: [Blessed Wind]
    battlefield: [9 Plains, Ajani's Pridemate]
  - name: Bianca
    life: 25
    battlefield: [Ajani's Pridemate]
branches:
  - name: up
    steps:
      - {cast: Blessed Wind, by: Alex, targets: [Alex]}
      - resolve: all
      - expect: {players: {Alex: {life: 20}}, cards: {Alex's Ajani's Pridemate: {power: 3}}}
  - name: down
    steps:
      - {cast: Blessed Wind, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {life: 20}}, cards: {Bianca's Ajani's Pridemate: {power: 2}}}
