format: 1
id: fuse-casts-both-halves
title: A fused spell costs both halves and does both
rules:
  2026-04: ["702.102a", "702.102c"]
players:
  - name: Alex
    battlefield: [2 Mountain, Plains]
    hand: [Wear]
  - name: Bianca
    battlefield: [Bonesplitter, Glorious Anthem]
steps:
  - {cast: Wear, by: Alex, targets: [Bonesplitter, Glorious Anthem], using: fuse}
  - resolve: all
  - expect:
      cards: {Bonesplitter: {zone: graveyard}, Glorious Anthem: {zone: graveyard}}
      count: [{is: 3, types: [Land], tapped: true}]
