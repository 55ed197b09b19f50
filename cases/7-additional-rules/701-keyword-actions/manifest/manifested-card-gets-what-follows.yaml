format: 1
id: manifested-card-gets-what-follows
title: The rest of an ability finds the creature that it has just manifested
rules:
  2026-04: ["701.40a"]
players:
  - name: Alex
    hand: [Conductive Machete]
    battlefield: [4 Mountain]
    library: [Shock, Forest]
  - name: Bianca
steps:
  - {cast: Conductive Machete, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Shock]}]}
  - expect: {cards: {Shock: {zone: battlefield, face_down: true, power: 4, toughness: 3}}}
