format: 1
id: once-each-turn-survives-a-change-of-control
title: Rootwalla cannot be pumped a second time in a turn by a new controller
rules:
  2026-04: ["602.5b", "602.1b"]
players:
  - name: Alex
    hand: [Act of Treason]
    battlefield: [3 Mountain, 2 Forest]
  - name: Bianca
    battlefield: [Rootwalla, 2 Forest]
branches:
  - name: used already
    steps:
      - {activate: Rootwalla, by: Bianca}
      - resolve: all
      - {cast: Act of Treason, by: Alex, targets: [Rootwalla], pay: [3 Mountain]}
      - resolve: all
      - {activate: Rootwalla, by: Alex, refused: true}
  - name: not used yet
    steps:
      - {cast: Act of Treason, by: Alex, targets: [Rootwalla], pay: [3 Mountain]}
      - resolve: all
      - {activate: Rootwalla, by: Alex}
      - resolve: all
      - expect: {cards: {Rootwalla: {power: 4, toughness: 4}}}
