format: 1
id: targets-must-be-in-range
title: Neither a spell nor an activated ability can target a player or creature out of range
rules:
  2014-07: ["801.4"]
  2026-04: ["801.4"]
notes: >-
  Eli is two seats from Alex, and Dana one.
game: {range: 1}
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain, Prodigal Sorcerer]
  - {name: Dana, battlefield: [Hill Giant]}
  - {name: Eli, battlefield: [Runeclaw Bear]}
  - name: Fay
  - name: Carissa
  - name: Rob
branches:
  - name: spell
    steps:
      - cast: Shock
        by: Alex
        targets: [Eli]
        refused: true
      - cast: Shock
        by: Alex
        targets: [Runeclaw Bear]
        refused: true
      - cast: Shock
        by: Alex
        targets: [Hill Giant]
      - resolve: all
      - expect:
          cards:
            Hill Giant: {damage: 2}
  - name: ability
    steps:
      - activate: Prodigal Sorcerer
        by: Alex
        targets: [Eli]
        refused: true
      - activate: Prodigal Sorcerer
        by: Alex
        targets: [Runeclaw Bear]
        refused: true
      - activate: Prodigal Sorcerer
        by: Alex
        targets: [Dana]
      - resolve: all
      - expect:
          players:
            Dana: {life: 19}
