format: 1
id: manifest-is-a-blank-two-two
title: A manifested card is a face-down colourless 2/2
rules:
  2026-04: ["701.40a"]
players:
  - name: Alex
    battlefield: [2 Forest]
    hand: [Manifest Dread]
    library: [Shock, Plains]
  - name: Bianca
steps:
  - {cast: Manifest Dread, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Shock]}]}
  - expect:
      cards:
        Shock: {zone: battlefield, face_down: true, power: 2, toughness: 2, colors: [], types: [Creature]}
