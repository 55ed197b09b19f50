format: 1
id: each-activation-has-its-own-x
title: Two activations of one ability on the stack keep their own values of X
rules:
  2026-04: ["107.3k"]
players:
  - name: Alex
    battlefield: [Silklash Spider, 7 Forest]
  - name: Bianca
    battlefield: [Air Elemental]
steps:
  - {activate: Silklash Spider, by: Alex, x: 1}
  - {activate: Silklash Spider, by: Alex, x: 2}
  - resolve: top
  - expect: {cards: {Air Elemental: {damage: 2}}}
  - resolve: top
  - expect: {cards: {Air Elemental: {zone: battlefield, damage: 3}}}
