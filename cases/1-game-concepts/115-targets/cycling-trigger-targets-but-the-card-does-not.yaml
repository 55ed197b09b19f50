format: 1
id: cycling-trigger-targets-but-the-card-does-not
title: Dirge of Dread is cast with no target, although its cycling trigger has one
rules:
  2026-04: ["115.1a"]
examples: ["115.1a-1"]
players:
  - name: Alex
    hand: [Dirge of Dread]
    battlefield: [3 Swamp, Elvish Lookout]
  - name: Bianca
steps:
  - {cast: Dirge of Dread, by: Alex}
  - resolve: all
  - expect: {cards: {Elvish Lookout: {keywords: [shroud, fear]}}}
