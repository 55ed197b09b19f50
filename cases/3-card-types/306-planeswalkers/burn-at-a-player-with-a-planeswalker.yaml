format: 1
id: burn-at-a-player-with-a-planeswalker
title: Shock aimed at Bianca hits Bianca, with no offer to turn it to her planeswalker
rules:
  2026-04: ["306.7"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    battlefield: [Jace Beleren]
steps:
  - cast: Shock
    by: Alex
    targets: [Bianca]
  - resolve: all
  - expect:
      players:
        Bianca: {life: 18}
      cards:
        Jace Beleren: {counters: {loyalty: 3}}
