format: 1
id: class-levels-go-in-order
title: A Class gains each level once, in order and at sorcery timing
rules:
  2026-04: ["716.2a", "716.2d", "107.16", "107.16a"]
players:
  - name: Alex
    battlefield: [{card: Stormchaser's Talent, as: class}, 12 Island]
    graveyard: [Shock]
  - name: Bianca
branches:
  - name: in order
    steps:
      - {activate: class, by: Alex, ability: Level 3, refused: true}
      - {activate: class, by: Alex, ability: Level 2}
      - resolve: all
      - expect:
          players: {Alex: {hand: [Shock]}}
      - {activate: class, by: Alex, ability: Level 2, refused: true}
      - {activate: class, by: Alex, ability: Level 3}
      - resolve: all
      - expect:
          count: [{is: 10, name: Island, tapped: true}]
  - name: in combat
    steps:
      - advance: begin-combat
      - {activate: class, by: Alex, ability: Level 2, refused: true}
