format: 1
id: burn-targets-a-planeswalker
title: Shock can target a planeswalker, and removes two loyalty counters
rules:
  2026-04: ["306.8", "120.3c"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    battlefield: [Jace Beleren]
steps:
  - cast: Shock
    by: Alex
    targets: [Jace Beleren]
  - resolve: all
  - expect:
      players:
        Bianca: {life: 20}
      cards:
        Jace Beleren: {counters: {loyalty: 1}}
