format: 1
id: gaining-no-life-is-not-replaced
title: Angel of Vitality adds 1 to a gain of 1 life but not to a gain of 0
rules:
  2026-04: ["119.10"]
players:
  - name: Alex
    hand: [Stream of Life]
    battlefield: [2 Forest, Angel of Vitality]
  - name: Bianca
branches:
  - name: zero
    steps:
      - {cast: Stream of Life, by: Alex, targets: [Alex], x: 0}
      - resolve: all
      - expect: {players: {Alex: {life: 20}}}
  - name: one
    steps:
      - {cast: Stream of Life, by: Alex, targets: [Alex], x: 1}
      - resolve: all
      - expect: {players: {Alex: {life: 22}}}
