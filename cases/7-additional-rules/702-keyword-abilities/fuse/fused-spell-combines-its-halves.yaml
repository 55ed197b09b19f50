format: 1
id: fused-spell-combines-its-halves
title: A fused spell has the colours and mana value of both halves
rules:
  2026-04: ["702.102b", "709.4d"]
players:
  - name: Alex
    battlefield: [2 Mountain, Plains]
    hand: [Wear]
  - name: Bianca
    battlefield: [Bonesplitter, Glorious Anthem]
steps:
  - {cast: Wear, by: Alex, targets: [Bonesplitter, Glorious Anthem], using: fuse}
  - expect:
      cards: {Wear: {zone: stack, colors: [red, white], mana_value: 3}}
