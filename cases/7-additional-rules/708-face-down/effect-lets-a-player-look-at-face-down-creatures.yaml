format: 1
id: effect-lets-a-player-look-at-face-down-creatures
title: Keeper of the Lens lets its controller, and nobody else, look at an opponent's face-down creature
rules:
  2026-04: ["708.5"]
players:
  - name: Alex
    hand: [Keeper of the Lens]
    battlefield: [Plains]
  - name: Bianca
    battlefield: [{card: Skirk Marauder, face_down: true}]
  - name: Carissa
steps:
  - expect: {cards: {Skirk Marauder: {visible_to: [Bianca]}}}
  - {cast: Keeper of the Lens, by: Alex}
  - resolve: all
  - expect: {cards: {Skirk Marauder: {visible_to: [Alex, Bianca]}}}
