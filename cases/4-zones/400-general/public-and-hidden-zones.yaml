format: 1
id: public-and-hidden-zones
title: A drawn card is visible only to its owner, and to everyone once it is cast
rules:
  2026-04: ["400.2", "402.3"]
game: {step: upkeep}
players:
  - name: Alex
    library: [Grizzly Bears, Plains]
    battlefield: [2 Forest]
  - name: Bianca
steps:
  - advance: main-1
  - expect:
      cards: {Grizzly Bears: {zone: hand, visible_to: [Alex]}}
  - {cast: Grizzly Bears, by: Alex}
  - expect:
      cards: {Grizzly Bears: {visible_to: [Alex, Bianca]}}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {visible_to: [Alex, Bianca]}}
