format: 1
id: doubling-negative-power
title: Doubling a power of -2 makes it -4
rules:
  2026-04: ["701.10c"]
players:
  - name: Alex
    battlefield: [Hill Giant, 2 Mountain, Forest]
    hand: [Unleash Fury, Shrink]
  - name: Bianca
steps:
  - {cast: Shrink, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - {cast: Unleash Fury, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect:
      cards: {Hill Giant: {power: -4, toughness: 3}}
