format: 1
id: counters-over-a-limit-are-removed
title: Rasputin goes back to seven dream counters after entering with fourteen
rules:
  2026-04: ["122.4"]
players:
  - name: Alex
    hand: [Rasputin Dreamweaver]
    battlefield: [5 Plains, Island, Doubling Season]
  - name: Bianca
steps:
  - {cast: Rasputin Dreamweaver, by: Alex}
  - resolve: all
  - expect: {cards: {Rasputin Dreamweaver: {counters: {dream: 7}}}}
