format: 1
id: two-different-jaces
title: Two Jaces with different names both stay
rules:
  2026-04: ["306.4"]
notes: >-
  Sharing a planeswalker type no longer matters, and the legend rule looks only at names.
players:
  - name: Alex
    hand: [Jace Beleren]
    battlefield: [{card: "Jace, Memory Adept", as: Memory Adept}, 3 Island]
  - name: Bianca
steps:
  - cast: Jace Beleren
    by: Alex
  - resolve: all
  - expect:
      cards:
        Jace Beleren: {zone: battlefield}
        Memory Adept: {zone: battlefield}
