format: 1
id: affinity-twice-reduces-twice
title: Two instances of affinity both reduce the cost
rules:
  2026-04: ["702.41b"]
players:
  - name: Alex
    battlefield: ["Sami, Wildcat Captain", Ornithopter, 4 Island]
    hand: [Frogmite]
  - name: Bianca
steps:
  - {cast: Frogmite, by: Alex}
  - resolve: all
  - expect:
      cards: {Frogmite: {zone: battlefield}}
      count: [{is: 2, name: Island, tapped: true}]
