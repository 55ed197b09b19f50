format: 1
id: naming-a-back-face
title: The back face of a modal double-faced card can be named, which stops that face only
rules:
  2026-04: ["201.4d"]
players:
  - name: Alex
    hand: [Meddling Mage, "Toralf, God of Fury"]
    battlefield: [Plains, Island, 4 Mountain]
  - name: Bianca
steps:
  - {cast: Meddling Mage, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, name: Toralf's Hammer}
  - {cast: "Toralf, God of Fury", by: Alex, face: Toralf's Hammer, refused: true}
  - {cast: "Toralf, God of Fury", by: Alex}
  - resolve: all
  - expect: {cards: {"Toralf, God of Fury": {zone: battlefield}}}
