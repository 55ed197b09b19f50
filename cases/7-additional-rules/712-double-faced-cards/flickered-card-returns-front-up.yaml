format: 1
id: flickered-card-returns-front-up
title: A transformed creature that is exiled and returned has its front face up
rules:
  2026-04: ["712.14"]
players:
  - name: Alex
    battlefield: [{card: Thraben Gargoyle, as: gargoyle}, 7 Plains]
    hand: [Cloudshift]
  - name: Bianca
steps:
  - {activate: gargoyle, by: Alex}
  - resolve: all
  - {cast: Cloudshift, by: Alex, targets: [gargoyle]}
  - resolve: all
  - expect:
      cards: {gargoyle: {zone: battlefield, name: Thraben Gargoyle}}
