format: 1
id: exchange-of-control
title: Two players swap creatures, and one player's two creatures stay put
rules:
  2026-04: ["701.12b"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Craw Wurm, 5 Island]
    hand: [Switcheroo]
  - name: Bianca
    battlefield: [Hill Giant]
branches:
  - name: two players
    steps:
      - {cast: Switcheroo, by: Alex, targets: [Grizzly Bears, Hill Giant]}
      - resolve: all
      - expect:
          cards: {Grizzly Bears: {controller: Bianca}, Hill Giant: {controller: Alex}}
  - name: one player
    steps:
      - {cast: Switcheroo, by: Alex, targets: [Grizzly Bears, Craw Wurm]}
      - resolve: all
      - expect:
          cards: {Grizzly Bears: {controller: Alex}, Craw Wurm: {controller: Alex}}
