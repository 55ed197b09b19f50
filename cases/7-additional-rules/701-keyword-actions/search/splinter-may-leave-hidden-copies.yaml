format: 1
id: splinter-may-leave-hidden-copies
title: Splinter takes the copy in the graveyard and may leave those in the library
rules:
  2026-04: ["701.23b"]
examples: ["701.23b-1"]
players:
  - name: Alex
    battlefield: [4 Forest]
    hand: [Splinter]
  - name: Bianca
    battlefield: [{card: Howling Mine, as: target}]
    graveyard: [{card: Howling Mine, as: dead}]
    library: [{card: Howling Mine, as: first}, {card: Howling Mine, as: second}, Plains]
steps:
  - {cast: Splinter, by: Alex, targets: [target]}
  - resolve: all
    choices:
      - {by: Alex, pick: [dead], if_asked: true}
      - {by: Alex, pick: [], if_asked: true}
  - expect:
      cards: {dead: {zone: exile}, first: {zone: library}, second: {zone: library}}
