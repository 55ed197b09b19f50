format: 1
id: storm-twice
title: Two instances of storm each make their copies
rules:
  2026-04: ["702.40b"]
players:
  - name: Alex
    battlefield: ["Prismari, the Inspiration", 7 Forest]
    hand: [Ornithopter, Hunting Pack]
  - name: Bianca
steps:
  - {cast: Ornithopter, by: Alex}
  - resolve: all
  - {cast: Hunting Pack, by: Alex}
  - resolve: all
  - expect:
      count: [{token: Beast, is: 3}]
