format: 1
id: each-word-target-may-name-the-same-object
title: One creature may be chosen once for each use of the word "target"
rules:
  2026-04: ["601.2c"]
examples: ["601.2c-1"]
players:
  - name: Alex
    hand: [Seeds of Strength]
    battlefield: [Forest, Plains, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Seeds of Strength, by: Alex, targets: [Grizzly Bears, Grizzly Bears, Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 5, toughness: 5}}}
