format: 1
id: doubling-power-is-a-fixed-bonus
title: Doubling power adds the power at that time, so a later bonus isn't doubled
rules:
  2026-04: ["701.10a", "701.10b"]
players:
  - name: Alex
    battlefield: [Hill Giant, 2 Mountain, Forest]
    hand: [Bulk Up, Giant Growth]
  - name: Bianca
steps:
  - {cast: Bulk Up, by: Alex, targets: [Hill Giant], pay: [2 Alex's Mountain]}
  - resolve: all
  - expect:
      cards: {Hill Giant: {power: 6, toughness: 3}}
  - {cast: Giant Growth, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect:
      cards: {Hill Giant: {power: 9, toughness: 6}}
