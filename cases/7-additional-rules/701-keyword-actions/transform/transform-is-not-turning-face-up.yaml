format: 1
id: transform-is-not-turning-face-up
title: Transforming triggers nothing that watches for turning face up
rules:
  2026-04: ["701.27b"]
players:
  - name: Alex
    battlefield: [{card: Shrill Howler, as: howler}, Aven Farseer, 6 Forest]
  - name: Bianca
steps:
  - {activate: howler, by: Alex}
  - resolve: all
  - expect:
      cards: {howler: {power: 3, toughness: 5}, Aven Farseer: {counters: {"+1/+1": 0}}}
