format: 1
id: class-levels-go-in-order
title: A Class gains each level once, in order and at sorcery timing
rules:
  2026-04: ["716.2a", "716.2d", "107.16", "107.16a"]
players:
  - name: Alex
    battlefield: [{card: Wizard Class, as: class}, 11 Island]
  - name: Bianca
branches:
  - name: in order
    steps:
      - {activate: class, by: Alex, ability: Level 3, refused: true}
      - {activate: class, by: Alex, ability: Level 2}
      - resolve: all
      - expect:
          players: {Alex: {hand: 2}}
      - {activate: class, by: Alex, ability: Level 2, refused: true}
      - {activate: class, by: Alex, ability: Level 3}
      - resolve: all
      - expect:
          count: [{is: 8, name: Island, tapped: true}]
  - name: in combat
    steps:
      - advance: begin-combat
      - {activate: class, by: Alex, ability: Level 2, refused: true}
