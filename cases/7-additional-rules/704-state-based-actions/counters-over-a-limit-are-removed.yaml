format: 1
id: counters-over-a-limit-are-removed
title: Rasputin keeps seven dream counters when Doubling Season gives it fourteen
rules:
  2026-04: ["704.5r", "122.4"]
players:
  - name: Alex
    hand: [Rasputin Dreamweaver]
    battlefield: [5 Plains, Island, Doubling Season]
  - name: Bianca
steps:
  - {cast: Rasputin Dreamweaver, by: Alex}
  - resolve: all
  - expect: {cards: {Rasputin Dreamweaver: {counters: {dream: 7}}}}
