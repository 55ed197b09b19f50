format: 1
id: each-word-target-may-take-the-same-object
title: One creature can be all three targets of Seeds of Strength
rules:
  2026-04: ["115.3"]
players:
  - name: Alex
    hand: [Seeds of Strength]
    battlefield: [Forest, Plains, Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - {cast: Seeds of Strength, by: Alex, targets: [Grizzly Bears, Grizzly Bears, Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 5}, Hill Giant: {power: 3}}}
