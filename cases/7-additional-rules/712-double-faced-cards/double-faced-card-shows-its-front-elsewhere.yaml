format: 1
id: double-faced-card-shows-its-front-elsewhere
title: A transformed creature that dies is its front face in the graveyard
rules:
  2026-04: ["712.8a"]
players:
  - name: Alex
    battlefield: [{card: Thraben Gargoyle, as: gargoyle}, 6 Plains, Mountain]
    hand: [Shock]
  - name: Bianca
steps:
  - {activate: gargoyle, by: Alex, pay: [6 Alex's Plains]}
  - resolve: all
  - {cast: Shock, by: Alex, targets: [gargoyle]}
  - resolve: all
  - expect:
      cards: {gargoyle: {zone: graveyard, name: Thraben Gargoyle, power: 2, toughness: 2}}
