format: 1
id: chosen-subtype-is-one-of-the-right-kind
title: A creature type must be one existing creature type, not a land type, two types or any other word
rules:
  2026-04: ["205.3e"]
examples: ["205.3e-1"]
players:
  - name: Alex
    hand: [Shared Triumph]
    battlefield: [2 Plains]
  - name: Bianca
    battlefield: [Merfolk of the Pearl Trident]
steps:
  - {cast: Shared Triumph, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, name: Swamp, refused: true}
      - {by: Alex, name: Merfolk Wizard, refused: true}
      - {by: Alex, name: Truck, refused: true}
      - {by: Alex, name: Merfolk}
  - expect: {cards: {Merfolk of the Pearl Trident: {power: 2}}}
