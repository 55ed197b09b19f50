format: 1
id: their-total-power-includes-what-survives
title: After "destroy all creatures", their total power counts an indestructible one too
rules:
  2026-04: ["701.8a", "608.2c"]
players:
  - name: Alex
    battlefield: [{card: "Angrath, Minotaur Pirate", counters: {loyalty: 12}}]
  - name: Bianca
    battlefield: [Hill Giant, Darksteel Gargoyle]
steps:
  - {activate: "Angrath, Minotaur Pirate", by: Alex, targets: [Bianca], ability: "-11"}
  - resolve: all
  - expect: {players: {Bianca: {life: 14}}, cards: {Hill Giant: {zone: graveyard}, Darksteel Gargoyle: {zone: battlefield}}}
