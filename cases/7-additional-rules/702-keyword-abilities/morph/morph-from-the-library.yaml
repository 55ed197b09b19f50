format: 1
id: morph-from-the-library
title: A card that may be cast from the library may be cast from there face down
rules:
  2026-04: ["702.37a"]
players:
  - {name: Alex, library: [Exalted Angel, Island], battlefield: [Future Sight, 3 Mountain]}
  - {name: Bianca}
steps:
  - {cast: Exalted Angel, by: Alex, using: morph}
  - resolve: all
  - expect: {cards: {Exalted Angel: {zone: battlefield, face_down: true}}}
