format: 1
id: whole-draw-instruction-is-replaced
title: Alms Collector replaces an instruction to draw two cards as a whole
rules:
  2026-04: ["121.2a"]
players:
  - name: Alex
    hand: [Divination]
    battlefield: [3 Island]
  - name: Bianca
    battlefield: [Alms Collector]
steps:
  - {cast: Divination, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {hand: 1}, Bianca: {hand: 1}}}
