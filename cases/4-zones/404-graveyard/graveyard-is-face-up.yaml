format: 1
id: graveyard-is-face-up
title: A milled card can be seen by both players
rules:
  2026-04: ["404.2"]
players:
  - name: Alex
    hand: [Thought Scour]
    battlefield: [Island]
  - name: Bianca
    library: [Grizzly Bears, Hill Giant, Craw Wurm]
steps:
  - {cast: Thought Scour, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {zone: graveyard, visible_to: [Alex, Bianca]}}
