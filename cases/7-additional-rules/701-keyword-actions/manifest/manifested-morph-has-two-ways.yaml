format: 1
id: manifested-morph-has-two-ways
title: A manifested card with morph can be turned up for its morph cost
rules:
  2026-04: ["701.40c"]
players:
  - name: Alex
    battlefield: [2 Plains, 5 Island]
    hand: [Soul Summons]
    library: [Glacial Stalker, Plains]
  - name: Bianca
steps:
  - {cast: Soul Summons, by: Alex, pay: [2 Alex's Plains]}
  - resolve: all
  - {special: Glacial Stalker, by: Alex, using: morph}
  - expect:
      cards: {Glacial Stalker: {zone: battlefield, face_down: false, power: 4, toughness: 5}}
