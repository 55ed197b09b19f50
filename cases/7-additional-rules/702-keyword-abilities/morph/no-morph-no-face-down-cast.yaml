format: 1
id: no-morph-no-face-down-cast
title: A card without morph can't be cast face down
rules:
  2026-04: ["702.37d"]
players:
  - name: Alex
    battlefield: [3 Forest]
    hand: [Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Grizzly Bears, by: Alex, using: morph, refused: true}
  - {cast: Grizzly Bears, by: Alex}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {face_down: false}}
