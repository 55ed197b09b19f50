format: 1
id: once-each-turn-survives-a-change-of-control
title: Snarling Wolf cannot be pumped a second time in a turn by a new controller
rules:
  2026-04: ["602.5b", "602.1b"]
players:
  - name: Alex
    hand: [Act of Treason]
    battlefield: [3 Mountain, 2 Forest]
  - name: Bianca
    battlefield: [Snarling Wolf, 2 Forest]
branches:
  - name: used already
    steps:
      - {activate: Snarling Wolf, by: Bianca}
      - resolve: all
      - {cast: Act of Treason, by: Alex, targets: [Snarling Wolf], pay: [3 Mountain]}
      - resolve: all
      - {activate: Snarling Wolf, by: Alex, refused: true}
  - name: not used yet
    steps:
      - {cast: Act of Treason, by: Alex, targets: [Snarling Wolf], pay: [3 Mountain]}
      - resolve: all
      - {activate: Snarling Wolf, by: Alex}
      - resolve: all
      - expect: {cards: {Snarling Wolf: {power: 3, toughness: 3}}}
