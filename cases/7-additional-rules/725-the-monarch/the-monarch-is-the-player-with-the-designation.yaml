format: 1
id: the-monarch-is-the-player-with-the-designation
title: Azure Fleet Admiral can't be blocked by the monarch's creatures, and can be while there is no monarch
rules:
  2026-04: ["725.1", "725.5"]
players:
  - name: Alex
    battlefield: [Azure Fleet Admiral]
  - name: Bianca
    battlefield: [Grizzly Bears, Horned Turtle]
branches:
  - name: monarch
    game: {monarch: Bianca}
    steps:
      - {attack: {Azure Fleet Admiral: Bianca}, by: Alex}
      - {block: {Horned Turtle: Azure Fleet Admiral}, by: Bianca, refused: true}
  - name: no monarch
    steps:
      - {attack: {Azure Fleet Admiral: Bianca}, by: Alex}
      - {block: {Horned Turtle: Azure Fleet Admiral}, by: Bianca}
      - expect: {cards: {Azure Fleet Admiral: {blocked: true}}}
