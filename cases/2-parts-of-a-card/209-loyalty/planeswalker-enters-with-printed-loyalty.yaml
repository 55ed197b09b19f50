format: 1
id: planeswalker-enters-with-printed-loyalty
title: A planeswalker has its printed loyalty in hand and enters with that many counters
rules:
  2026-04: ["209.1"]
players:
  - name: Alex
    hand: [Jace Beleren]
    battlefield: [3 Island]
  - name: Bianca
steps:
  - expect: {cards: {Jace Beleren: {loyalty: 3}}}
  - {cast: Jace Beleren, by: Alex}
  - resolve: all
  - expect: {cards: {Jace Beleren: {counters: {loyalty: 3}}}}
