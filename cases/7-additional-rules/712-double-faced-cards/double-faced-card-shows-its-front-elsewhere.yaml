format: 1
id: double-faced-card-shows-its-front-elsewhere
title: A transformed creature that dies is its front face in the graveyard
rules:
  2026-04: ["712.8a"]
players:
  - name: Alex
    battlefield: [{card: Shrill Howler, as: howler}, 6 Forest, 3 Swamp]
    hand: [Murder]
  - name: Bianca
steps:
  - {activate: howler, by: Alex, pay: [6 Forest]}
  - resolve: all
  - {cast: Murder, by: Alex, targets: [howler]}
  - resolve: all
  - expect:
      cards: {howler: {zone: graveyard, name: Shrill Howler, power: 3, toughness: 1}}
