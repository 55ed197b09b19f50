format: 1
id: manifested-instant-stays-down
title: A manifested instant that would turn face up stays face down
rules:
  2026-04: ["701.40g"]
players:
  - name: Alex
    battlefield: [2 Forest]
    hand: [Manifest Dread]
    library: [Shock, Plains]
  - name: Bianca
    battlefield: [2 Mountain]
    hand: [Break Open]
steps:
  - {cast: Manifest Dread, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Shock]}]}
  - {cast: Break Open, by: Bianca, targets: [Shock]}
  - resolve: all
  - expect:
      cards: {Shock: {zone: battlefield, face_down: true, power: 2, toughness: 2}}
