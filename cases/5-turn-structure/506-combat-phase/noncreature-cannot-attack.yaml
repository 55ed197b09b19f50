format: 1
id: noncreature-cannot-attack
title: A land can attack only while it is a creature
rules:
  2026-04: ["506.3"]
players:
  - name: Alex
    battlefield: [Mishra's Factory, Plains, Grizzly Bears]
  - name: Bianca
branches:
  - name: land
    steps:
      - {attack: {Mishra's Factory: Bianca}, by: Alex, refused: true}
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - expect:
          cards: {Mishra's Factory: {attacking: false}}
  - name: creature
    steps:
      - {activate: Mishra's Factory, by: Alex, ability: becomes, pay: [Plains]}
      - resolve: all
      - {attack: {Mishra's Factory: Bianca}, by: Alex}
      - expect:
          cards: {Mishra's Factory: {attacking: true}}
