format: 1
id: exchange-of-control
title: Two players swap creatures, and one player's two creatures stay put
rules:
  2026-04: ["701.12b"]
players:
  - name: Alex
    battlefield: [Phyrexian Infiltrator, Craw Wurm, 4 Island]
  - name: Bianca
    battlefield: [Hill Giant]
branches:
  - name: two players
    steps:
      - {activate: Phyrexian Infiltrator, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect:
          cards: {Phyrexian Infiltrator: {controller: Bianca}, Hill Giant: {controller: Alex}}
  - name: one player
    steps:
      - {activate: Phyrexian Infiltrator, by: Alex, targets: [Craw Wurm]}
      - resolve: all
      - expect:
          cards: {Phyrexian Infiltrator: {controller: Alex}, Craw Wurm: {controller: Alex}}
