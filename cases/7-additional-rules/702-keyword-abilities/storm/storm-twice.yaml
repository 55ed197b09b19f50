format: 1
id: storm-twice
title: Two instances of storm each make their copies
rules:
  2026-04: ["702.40b"]
players:
  - name: Alex
    battlefield: ["Prismari, the Inspiration", 4 Mountain]
    hand: [Ornithopter, Empty the Warrens]
  - name: Bianca
steps:
  - {cast: Ornithopter, by: Alex}
  - resolve: all
  - {cast: Empty the Warrens, by: Alex}
  - resolve: all
  - expect:
      count: [{token: Goblin, is: 6}]
