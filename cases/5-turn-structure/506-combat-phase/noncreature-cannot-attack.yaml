format: 1
id: noncreature-cannot-attack
title: A land can attack only while it is a creature
rules:
  2026-04: ["506.3"]
players:
  - name: Alex
    battlefield: [Mutavault, Plains, Grizzly Bears]
  - name: Bianca
branches:
  - name: land
    steps:
      - {attack: {Mutavault: Bianca}, by: Alex, refused: true}
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - expect:
          cards: {Mutavault: {attacking: false}}
  - name: creature
    steps:
      - {activate: Mutavault, by: Alex, pay: [Plains]}
      - resolve: all
      - {attack: {Mutavault: Bianca}, by: Alex}
      - expect:
          cards: {Mutavault: {attacking: true}}
