format: 1
id: planeswalker-is-cast-from-hand
title: A planeswalker spell can be countered, and cannot be cast again from the graveyard
rules:
  2008-10: ["212.9a"]
  2026-04: ["306.1"]
players:
  - name: Alex
    hand: [Jace Beleren]
    battlefield: [6 Island]
  - name: Bianca
    hand: [Counterspell]
    battlefield: [2 Island]
steps:
  - cast: Jace Beleren
    by: Alex
  - cast: Counterspell
    by: Bianca
    targets: [Jace Beleren]
  - resolve: all
  - expect:
      cards:
        Jace Beleren: {zone: graveyard}
  - cast: Jace Beleren
    by: Alex
    refused: true
