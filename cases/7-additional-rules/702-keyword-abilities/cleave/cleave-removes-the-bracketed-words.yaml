format: 1
id: cleave-removes-the-bracketed-words
title: Cleave removes the bracketed words
rules:
  2026-04: ["702.148a"]
players:
  - {name: Alex, hand: [Alchemist's Retrieval], battlefield: [2 Island]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Alchemist's Retrieval, by: Alex, targets: [Hill Giant], refused: true}
  - {cast: Alchemist's Retrieval, by: Alex, using: cleave, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: hand}}}
