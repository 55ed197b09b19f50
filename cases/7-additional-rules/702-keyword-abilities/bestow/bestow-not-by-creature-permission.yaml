format: 1
id: bestow-not-by-creature-permission
title: Leave to cast creature spells from the library doesn't cover a bestowed one
rules:
  2026-04: ["702.103d"]
examples: ["702.103d-2"]
players:
  - name: Alex
    battlefield: [Garruk's Horde, 2 Mountain]
    library: [{card: Nyxborn Rollicker, as: satyr}, Plains]
  - name: Bianca
steps:
  - {cast: satyr, by: Alex, targets: [Garruk's Horde], using: bestow, refused: true}
  - {cast: satyr, by: Alex}
  - resolve: all
  - expect:
      cards: {satyr: {zone: battlefield, power: 1, toughness: 1}}
