format: 1
id: chapter-symbols-trigger-on-their-counter
title: History of Benalia makes a Knight on its first lore counter and again on its second
rules:
  2026-04: ["107.15", "107.15a", "107.15b"]
players:
  - name: Alex
    hand: [History of Benalia]
    battlefield: [3 Plains]
  - name: Bianca
steps:
  - {cast: History of Benalia, by: Alex}
  - resolve: all
  - expect: {count: [{token: Knight, is: 1}]}
  - advance: {turn: Bianca, step: upkeep}
  - advance: {turn: Alex, step: main-1}
  - resolve: all
  - expect: {cards: {History of Benalia: {counters: {lore: 2}}}, count: [{token: Knight, power: 2, is: 2}]}
