format: 1
id: surveil-sorts-top-and-graveyard
title: Surveil puts the chosen cards in the graveyard and the rest back on top
rules:
  2026-04: ["701.25a"]
players:
  - name: Alex
    battlefield: [3 Swamp]
    hand: [Diresight]
    library: [Grizzly Bears, Hill Giant, Craw Wurm, Island]
  - name: Bianca
steps:
  - {cast: Diresight, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Grizzly Bears]}
  - expect:
      cards: {Grizzly Bears: {zone: graveyard}}
      players: {Alex: {hand: [Hill Giant, Craw Wurm], library: [Island]}}
