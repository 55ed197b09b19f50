format: 1
id: thievery-takes-from-every-opponent
title: Blatant Thievery takes all of its targets together
rules:
  2026-04: ["608.2f"]
examples: ["608.2f-1"]
notes: Emperor Crocodile would trigger if Alex held it for a moment with no other creature.
players:
  - name: Alex
    hand: [Blatant Thievery]
    battlefield: [7 Island]
  - name: Bianca
    battlefield: [{card: Emperor Crocodile, as: west}, Grizzly Bears]
  - name: Carissa
    battlefield: [{card: Emperor Crocodile, as: east}, Hill Giant]
steps:
  - {cast: Blatant Thievery, by: Alex, targets: [west, east]}
  - resolve: all
  - expect: {cards: {west: {zone: battlefield, controller: Alex}, east: {zone: battlefield, controller: Alex}}}
