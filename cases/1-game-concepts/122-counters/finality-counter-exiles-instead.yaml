format: 1
id: finality-counter-exiles-instead
title: A creature with a finality counter is exiled in place of dying
rules:
  2026-04: ["122.1h"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    battlefield: [{card: Doomed Dissenter, counters: {finality: 1}}]
steps:
  - {cast: Shock, by: Alex, targets: [Doomed Dissenter]}
  - resolve: all
  - expect: {cards: {Doomed Dissenter: {zone: exile}}, count: [{token: Zombie, is: 0}]}
