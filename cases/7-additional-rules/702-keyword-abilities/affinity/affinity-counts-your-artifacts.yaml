format: 1
id: affinity-counts-your-artifacts
title: Affinity takes off one for each artifact of yours and none for the opponent's
rules:
  2026-04: ["702.41a"]
players:
  - name: Alex
    battlefield: [2 Ornithopter, 4 Island]
    hand: [Frogmite]
  - name: Bianca
    battlefield: [Bonesplitter]
steps:
  - {cast: Frogmite, by: Alex}
  - resolve: all
  - expect:
      cards: {Frogmite: {zone: battlefield}}
      count: [{is: 2, name: Island, tapped: true}]
