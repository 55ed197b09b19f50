format: 1
id: manifested-morph-has-two-ways
title: A manifested card with morph can be turned up for its morph cost
rules:
  2026-04: ["701.40c"]
players:
  - name: Alex
    battlefield: [2 Forest, 5 Island]
    hand: [Manifest Dread]
    library: [Glacial Stalker, Plains]
  - name: Bianca
steps:
  - {cast: Manifest Dread, by: Alex, pay: [2 Alex's Forest]}
  - {resolve: all, choices: [{by: Alex, pick: [Glacial Stalker]}]}
  - {special: Glacial Stalker, by: Alex, using: morph}
  - expect:
      cards: {Glacial Stalker: {zone: battlefield, face_down: false, power: 4, toughness: 5}}
