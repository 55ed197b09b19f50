format: 1
id: land-enters-already-a-creature
title: "While a player's Forests are creatures, playing one triggers Soul Warden"
rules:
  2026-04: ["603.6b", "611.3c"]
examples: ["603.6b-1"]
players:
  - name: Alex
    hand: [Forest]
    battlefield: [Ambush Commander, Soul Warden]
  - name: Bianca
steps:
  - {play: Forest, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 21}}}
