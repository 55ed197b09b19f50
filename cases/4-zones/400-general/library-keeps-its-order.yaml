format: 1
id: library-keeps-its-order
title: Drawing leaves the rest of the library in order and unseen by anyone
rules:
  2026-04: ["400.5", "401.2"]
players:
  - name: Alex
    hand: [Divination]
    battlefield: [3 Island]
    library: [Grizzly Bears, Gray Ogre, Hill Giant, Craw Wurm, Serra Angel]
  - name: Bianca
steps:
  - {cast: Divination, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {library: [Hill Giant, Craw Wurm, Serra Angel]}}
      cards: {Hill Giant: {visible_to: []}}
