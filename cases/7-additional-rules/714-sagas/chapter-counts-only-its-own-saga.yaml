format: 1
id: chapter-counts-only-its-own-saga
title: A lore counter on one Saga triggers no chapter of another
rules:
  2026-04: ["714.2b"]
players:
  - name: Alex
    battlefield: [{card: History of Benalia, as: old, counters: {lore: 1}}, 3 Plains]
    hand: [{card: History of Benalia, as: new}]
  - name: Bianca
steps:
  - {cast: new, by: Alex}
  - resolve: all
  - expect: {count: [{token: Knight, is: 1}], cards: {old: {counters: {lore: 1}}}}
