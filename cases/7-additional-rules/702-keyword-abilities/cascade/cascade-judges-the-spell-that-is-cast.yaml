format: 1
id: cascade-judges-the-spell-that-is-cast
title: Cascade can cast a cheap adventurer, but not its Adventure if that costs too much
rules:
  2026-04: ["702.85a"]
notes: Bloodbraid Elf's mana value is 4, the creature's is 1 and the Adventure's is 7.
players:
  - name: Alex
    battlefield: [2 Mountain, 2 Forest]
    hand: [Bloodbraid Elf]
    library: [Flaxen Intruder, Island]
  - name: Bianca
steps:
  - {cast: Bloodbraid Elf, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, cast: Flaxen Intruder, face: Welcome Home, refused: true}, {by: Alex, cast: Flaxen Intruder}]}
  - expect: {cards: {Flaxen Intruder: {zone: battlefield}}}
