format: 1
id: doubled-counters-are-put-by-the-abilitys-controller
title: The player whose ability doubles a creature's counters is the one who puts the new ones on it
rules:
  2026-04: ["701.10e"]
players:
  - name: Alex
    battlefield: [Generous Patron, Vorel of the Hull Clade, Forest, Island]
  - name: Bianca
    battlefield: [{card: Craw Wurm, counters: {-1/-1: 1}}]
steps:
  - {activate: Vorel of the Hull Clade, by: Alex, targets: [Craw Wurm]}
  - resolve: all
  - expect: {players: {Alex: {hand: 1}}, cards: {Craw Wurm: {counters: {-1/-1: 2}}}}
