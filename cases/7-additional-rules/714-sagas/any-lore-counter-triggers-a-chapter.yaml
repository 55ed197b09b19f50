format: 1
id: any-lore-counter-triggers-a-chapter
title: A lore counter from an ability triggers the next chapter
rules:
  2026-04: ["714.2b"]
players:
  - name: Alex
    battlefield: [{card: History of Benalia, counters: {lore: 1}, as: saga}, Keldon Warcaller]
  - name: Bianca
steps:
  - {attack: {Keldon Warcaller: Bianca}, by: Alex}
  - resolve: all
  - expect:
      count: [{token: Knight, is: 1}]
      cards: {saga: {counters: {lore: 2}}}
