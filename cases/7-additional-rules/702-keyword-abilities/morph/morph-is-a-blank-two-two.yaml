format: 1
id: morph-is-a-blank-two-two
title: Three mana of any colour casts a morph as a colourless 2/2 with no abilities
rules:
  2026-04: ["702.37a", "702.37c"]
players:
  - name: Alex
    battlefield: [3 Plains]
    hand: [{card: Battering Craghorn, as: goat}]
  - name: Bianca
steps:
  - {cast: goat, by: Alex, using: morph}
  - resolve: all
  - expect:
      cards:
        goat: {zone: battlefield, face_down: true, power: 2, toughness: 2, colors: [], subtypes: [], keywords: []}
      count: [{is: 3, name: Plains, tapped: true}]
