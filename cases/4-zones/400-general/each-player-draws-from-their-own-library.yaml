format: 1
id: each-player-draws-from-their-own-library
title: A drawn card goes from that player's own library to that player's own hand
rules:
  2026-04: ["400.1", "402.1"]
players:
  - name: Alex
    hand: [Inspiration]
    battlefield: [4 Island]
    library: [Grizzly Bears, Gray Ogre]
  - name: Bianca
    library: [Hill Giant, Craw Wurm, Serra Angel]
steps:
  - {cast: Inspiration, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {hand: [Hill Giant, Craw Wurm], library: [Serra Angel]}, Alex: {hand: 0, library: [Grizzly Bears, Gray Ogre]}}
