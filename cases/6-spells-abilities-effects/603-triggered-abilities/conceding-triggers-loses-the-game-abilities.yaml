format: 1
id: conceding-triggers-loses-the-game-abilities
title: Blood Tyrant triggers when a player concedes
rules:
  2026-04: ["603.9"]
players:
  - name: Alex
    battlefield: [Blood Tyrant]
  - name: Bianca
  - name: Carissa
steps:
  - concede: Carissa
  - pass: Alex
  - resolve: all
  - expect: {cards: {Blood Tyrant: {counters: {+1/+1: 5}}}}
