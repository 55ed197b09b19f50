format: 1
id: wither-on-a-spell
title: A spell with wither deals its damage as counters
rules:
  2026-04: ["702.80c"]
players:
  - name: Alex
    battlefield: [3 Mountain]
    hand: [Puncture Blast]
  - name: Bianca
    battlefield: [Craw Wurm]
steps:
  - {cast: Puncture Blast, by: Alex, targets: [Craw Wurm]}
  - resolve: all
  - expect:
      cards: {Craw Wurm: {counters: {"-1/-1": 3}, damage: 0}}
