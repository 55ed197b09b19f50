format: 1
id: doubling-each-creature-goes-by-its-own-size
title: Unnatural Growth doubles each creature by that creature's own power and toughness
rules:
  2026-04: ["701.10b", "611.2"]
players:
  - name: Alex
    battlefield: [Unnatural Growth, Grizzly Bears, Horned Turtle]
  - name: Bianca
steps:
  - advance: begin-combat
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 4, toughness: 4}, Horned Turtle: {power: 2, toughness: 8}}}
