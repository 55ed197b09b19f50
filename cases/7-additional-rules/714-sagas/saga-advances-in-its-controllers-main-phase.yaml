format: 1
id: saga-advances-in-its-controllers-main-phase
title: A Saga gets a lore counter as its controller's first main phase begins, and at no other time
rules:
  2026-04: ["714.2c", "714.3c"]
players:
  - name: Alex
    battlefield: [{card: History of Benalia, counters: {lore: 1}, as: saga}]
  - name: Bianca
steps:
  - advance: {turn: Bianca, step: main-2}
  - advance: {turn: Alex, step: draw}
  - expect:
      cards: {saga: {counters: {lore: 1}}}
  - advance: main-1
  - expect:
      cards: {saga: {counters: {lore: 2}}}
      game: {stack: 1}
  - resolve: all
  - expect:
      count: [{token: Knight, is: 1}]
  - advance: main-2
  - expect:
      cards: {saga: {counters: {lore: 2}}}
