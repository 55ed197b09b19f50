format: 1
id: card-found-and-exiled-face-down-is-known-to-the-searcher
title: The player who finds a card and exiles it face down may look at it, and its owner may not
rules:
  2026-04: ["701.23a", "406.3"]
players:
  - name: Alex
    battlefield: [3 Swamp]
    hand: [Praetor's Grasp]
  - name: Bianca
    library: [Hill Giant, Forest]
steps:
  - {cast: Praetor's Grasp, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}]}
  - expect: {cards: {Hill Giant: {zone: exile, visible_to: [Alex]}}}
