format: 1
id: manifest-is-a-blank-two-two
title: A manifested card is a face-down colourless 2/2
rules:
  2026-04: ["701.40a"]
players:
  - name: Alex
    battlefield: [2 Plains]
    hand: [Soul Summons]
    library: [Shock, Plains]
  - name: Bianca
steps:
  - {cast: Soul Summons, by: Alex}
  - resolve: all
  - expect:
      cards:
        Shock: {zone: battlefield, face_down: true, power: 2, toughness: 2, colors: [], types: [Creature]}
