format: 1
id: each-source-deals-its-own-amount
title: With Allies at Last each of the two creatures deals damage equal to its own power
rules:
  2026-04: ["120.2b"]
players:
  - name: Alex
    battlefield: [Horned Turtle, Grizzly Bears, 3 Forest]
    hand: [Allies at Last]
  - name: Bianca
    battlefield: [Craw Wurm]
steps:
  - {cast: Allies at Last, by: Alex, targets: [Horned Turtle, Grizzly Bears, Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: battlefield, damage: 3}}}
