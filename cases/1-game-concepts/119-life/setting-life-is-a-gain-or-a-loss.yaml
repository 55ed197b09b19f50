format: 1
id: setting-life-is-a-gain-or-a-loss
title: A life total that is set higher is life gained, and one that is set lower is not
rules:
  2026-04: ["119.5"]
players:
  - name: Alex
    life: 2
    hand: [Form of the Dragon]
    battlefield: [7 Mountain, Ajani's Pridemate]
  - name: Bianca
    hand: [Form of the Dragon]
    battlefield: [7 Mountain, Ajani's Pridemate]
branches:
  - name: up
    steps:
      - {cast: Alex's Form of the Dragon, by: Alex}
      - advance: end
      - resolve: all
      - expect: {players: {Alex: {life: 5}}, cards: {Alex's Ajani's Pridemate: {power: 3}}}
  - name: down
    steps:
      - advance: {turn: Bianca, step: main-1}
      - {cast: Bianca's Form of the Dragon, by: Bianca}
      - advance: end
      - resolve: all
      - expect: {players: {Bianca: {life: 5}}, cards: {Bianca's Ajani's Pridemate: {power: 2}}}
