format: 1
id: two-named-creatures-fight-each-other
title: The two creatures that Arena taps fight each other, even one with a power of 1
rules:
  2026-04: ["701.14a"]
players:
  - name: Alex
    battlefield: [Arena, Horned Turtle, 3 Forest]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {activate: Arena, by: Alex, targets: [Horned Turtle], choices: [{by: Bianca, pick: [Grizzly Bears], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Horned Turtle: {damage: 2}, Grizzly Bears: {damage: 1}}}
