format: 1
id: saga-enters-with-its-first-chapter
title: A Saga enters with a lore counter, and its first chapter uses the stack
rules:
  2026-04: ["714.2", "714.3a"]
players:
  - name: Alex
    battlefield: [3 Plains]
    hand: [{card: History of Benalia, as: saga}]
  - name: Bianca
steps:
  - {cast: saga, by: Alex}
  - resolve: top
  - expect:
      cards: {saga: {counters: {lore: 1}}}
      game: {stack: 1}
      count: [{token: Knight, is: 0}]
  - resolve: all
  - expect:
      count: [{token: Knight, is: 1}]
