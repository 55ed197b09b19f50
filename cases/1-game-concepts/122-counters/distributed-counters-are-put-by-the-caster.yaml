format: 1
id: distributed-counters-are-put-by-the-caster
title: Counters that a spell distributes are put by its caster, and not by the creature's controller
rules:
  2026-04: ["122.6", "601.2d"]
players:
  - name: Alex
    battlefield: [Nest of Scarabs, 3 Swamp]
    hand: [Splendid Agony]
  - name: Bianca
    battlefield: [Nest of Scarabs, Craw Wurm]
steps:
  - {cast: Splendid Agony, by: Alex, targets: [Craw Wurm], divide: [2]}
  - resolve: all
  - expect: {count: [{token: Insect, controller: Alex, is: 2}, {token: Insect, controller: Bianca, is: 0}]}
