format: 1
id: prowess-twice
title: Two instances of prowess each trigger
rules:
  2026-04: ["702.108b"]
players:
  - name: Alex
    battlefield: [Thor Odinson, Mountain]
    hand: [Shock]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      cards: {Thor Odinson: {power: 6, toughness: 6}}
