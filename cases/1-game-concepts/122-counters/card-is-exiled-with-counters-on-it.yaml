format: 1
id: card-is-exiled-with-counters-on-it
title: Epochrasite is exiled with three time counters on it
rules:
  2026-04: ["122.6"]
players:
  - name: Alex
    battlefield: [Epochrasite, Mountain]
    hand: [Shock]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Epochrasite]}
  - resolve: all
  - expect: {cards: {Epochrasite: {zone: exile, counters: {time: 3}}}}
