format: 1
id: no-disguise-no-face-down-cast
title: A card without disguise can't be cast disguised
rules:
  2026-04: ["702.168c"]
players:
  - name: Alex
    battlefield: [3 Forest]
    hand: [Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Grizzly Bears, by: Alex, using: disguise, refused: true}
  - {cast: Grizzly Bears, by: Alex}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {face_down: false}}
