format: 1
id: static-abilities-do-not-use-the-stack
title: Glorious Anthem applies as soon as it has entered
rules:
  2026-04: ["405.6b"]
players:
  - name: Alex
    hand: [Glorious Anthem]
    battlefield: [Grizzly Bears, 3 Plains]
  - name: Bianca
steps:
  - {cast: Glorious Anthem, by: Alex}
  - resolve: top
  - expect:
      game: {stack: 0}
      cards: {Grizzly Bears: {power: 3}}
