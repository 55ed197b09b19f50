format: 1
id: graveyard-is-face-up
title: A milled card can be seen by both players
rules:
  2026-04: ["404.2"]
players:
  - name: Alex
    battlefield: [Millstone, 2 Island]
  - name: Bianca
    library: [Grizzly Bears, Hill Giant, Craw Wurm]
steps:
  - {activate: Millstone, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {zone: graveyard, visible_to: [Alex, Bianca]}}
