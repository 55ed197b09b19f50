format: 1
id: shuffle-although-the-card-is-gone
title: Guile's trigger shuffles the library even when Guile has been exiled
rules:
  2026-04: ["701.24c"]
examples: ["701.24c-1"]
players:
  - name: Alex
    battlefield: [Guile]
  - name: Bianca
    battlefield: [4 Swamp]
    hand: [Murder, Cremate]
steps:
  - {cast: Murder, by: Bianca, targets: [Guile]}
  - resolve: top
  - {cast: Cremate, by: Bianca, targets: [Guile]}
  - resolve: all
  - expect:
      cards: {Guile: {zone: exile}}
      players: {Alex: {shuffled: true}}
