format: 1
id: any-lore-counter-triggers-a-chapter
title: A lore counter from proliferate triggers the next chapter
rules:
  2026-04: ["714.2b"]
players:
  - name: Alex
    battlefield: [{card: History of Benalia, counters: {lore: 1}, as: saga}, 3 Island]
    hand: [Steady Progress]
  - name: Bianca
steps:
  - {cast: Steady Progress, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [saga]}
  - expect:
      count: [{token: Knight, is: 1}]
      cards: {saga: {counters: {lore: 2}}}
