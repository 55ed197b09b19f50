format: 1
id: two-activations-transform-once
title: A second transform ability on the stack does nothing once the first has resolved
rules:
  2026-04: ["701.27f"]
players:
  - name: Alex
    battlefield: [{card: Thraben Gargoyle, as: gargoyle}, 12 Plains]
  - name: Bianca
steps:
  - {activate: gargoyle, by: Alex}
  - {activate: gargoyle, by: Alex}
  - resolve: all
  - expect:
      cards: {gargoyle: {name: Stonewing Antagonizer}}
