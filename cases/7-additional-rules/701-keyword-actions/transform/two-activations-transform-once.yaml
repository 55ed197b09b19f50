format: 1
id: two-activations-transform-once
title: A second transform ability on the stack does nothing once the first has resolved
rules:
  2026-04: ["701.27f"]
players:
  - name: Alex
    battlefield: [{card: Shrill Howler, as: howler}, 12 Forest]
  - name: Bianca
steps:
  - {activate: howler, by: Alex}
  - {activate: howler, by: Alex}
  - resolve: all
  - expect:
      cards: {howler: {name: Howling Chorus}}
