format: 1
id: life-is-set-by-one
title: A life total that is set one higher is a gain of 1, and one that stays is none
rules:
  2026-04: ["119.5"]
players:
  - {name: Alex, life: 19, hand: [Blessed Wind], battlefield: [9 Plains, Ajani's Pridemate]}
  - {name: Bianca, battlefield: [Ajani's Pridemate]}
branches:
  - name: one higher
    steps:
      - {cast: Blessed Wind, by: Alex, targets: [Alex]}
      - resolve: all
      - expect: {players: {Alex: {life: 20}}, cards: {Alex's Ajani's Pridemate: {power: 3}}}
  - name: the same
    steps:
      - {cast: Blessed Wind, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {cards: {Bianca's Ajani's Pridemate: {power: 2}, Blessed Wind: {zone: graveyard}}}
