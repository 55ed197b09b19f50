format: 1
id: transform-is-not-turning-face-up
title: Transforming triggers nothing that watches for turning face up
rules:
  2026-04: ["701.27b"]
players:
  - name: Alex
    battlefield: [{card: Thraben Gargoyle, as: gargoyle}, Aven Farseer, 6 Plains]
  - name: Bianca
steps:
  - {activate: gargoyle, by: Alex}
  - resolve: all
  - expect:
      cards: {gargoyle: {power: 4, toughness: 2}, Aven Farseer: {counters: {"+1/+1": 0}}}
