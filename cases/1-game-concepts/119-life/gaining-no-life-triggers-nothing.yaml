format: 1
id: gaining-no-life-triggers-nothing
title: Gaining 3 life triggers Ajani's Pridemate once, and gaining 0 does not trigger it
rules:
  2026-04: ["119.9"]
players:
  - name: Alex
    hand: [Stream of Life]
    battlefield: [4 Forest, Ajani's Pridemate]
  - name: Bianca
branches:
  - name: zero
    steps:
      - {cast: Stream of Life, by: Alex, targets: [Alex], x: 0}
      - resolve: all
      - expect: {cards: {Ajani's Pridemate: {power: 2}}}
  - name: three
    steps:
      - {cast: Stream of Life, by: Alex, targets: [Alex], x: 3}
      - resolve: all
      - expect: {cards: {Ajani's Pridemate: {power: 3}}}
