format: 1
id: one-target-for-two-modes
title: One creature may be the target of each of two modes
rules:
  2026-04: ["115.3"]
players:
  - {name: Alex, hand: [Borrowed Hostility], battlefield: [4 Mountain, Hill Giant]}
  - {name: Bianca}
steps:
  - {cast: Borrowed Hostility, by: Alex, targets: [Hill Giant, Hill Giant], modes: [1, 2]}
  - resolve: all
  - expect: {cards: {Hill Giant: {power: 6, keywords: [first strike]}}}
