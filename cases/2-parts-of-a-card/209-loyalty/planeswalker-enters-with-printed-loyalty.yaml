format: 1
id: planeswalker-enters-with-printed-loyalty
title: A planeswalker has its printed loyalty in hand and enters with that many counters
rules:
  2026-04: ["209.1"]
players:
  - name: Alex
    hand: [{card: "Ajani, Caller of the Pride", as: ajani}]
    battlefield: [3 Plains]
  - name: Bianca
steps:
  - expect: {cards: {ajani: {loyalty: 4}}}
  - {cast: ajani, by: Alex}
  - resolve: all
  - expect: {cards: {ajani: {counters: {loyalty: 4}}}}
