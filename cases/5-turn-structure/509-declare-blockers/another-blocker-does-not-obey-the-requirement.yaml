format: 1
id: another-blocker-does-not-obey-the-requirement
title: A creature that must block is not let off because another creature blocks
rules:
  2026-04: ["509.1c"]
players:
  - name: Alex
    battlefield: [Rampant Elephant, Forest]
  - name: Bianca
    battlefield: [Horned Turtle, Grizzly Bears]
steps:
  - {activate: Rampant Elephant, by: Alex, targets: [Horned Turtle]}
  - resolve: all
  - {attack: {Rampant Elephant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Rampant Elephant}, by: Bianca, refused: true}
  - {block: {Grizzly Bears: Rampant Elephant, Horned Turtle: Rampant Elephant}, by: Bianca}
  - expect: {cards: {Horned Turtle: {blocking: true}}}
