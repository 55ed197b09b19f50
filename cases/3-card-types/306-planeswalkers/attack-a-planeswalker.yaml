format: 1
id: attack-a-planeswalker
title: One creature attacks Bianca and another her planeswalker, and each hits only what it attacked
rules:
  2008-10: ["212.9e"]
  2026-04: ["306.6"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant]
  - name: Bianca
    battlefield: [Jace Beleren]
steps:
  - attack: {Grizzly Bears: Jace Beleren, Hill Giant: Bianca}
    by: Alex
  - advance: end-combat
  - expect:
      players:
        Bianca: {life: 17}
      cards:
        Jace Beleren: {counters: {loyalty: 1}}
