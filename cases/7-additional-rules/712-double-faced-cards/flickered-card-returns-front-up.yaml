format: 1
id: flickered-card-returns-front-up
title: A transformed creature that is exiled and returned has its front face up
rules:
  2026-04: ["712.14"]
players:
  - name: Alex
    battlefield: [{card: Shrill Howler, as: howler}, 6 Forest, 2 Plains]
    hand: [Momentary Blink]
  - name: Bianca
steps:
  - {activate: howler, by: Alex, pay: [6 Forest]}
  - resolve: all
  - expect: {cards: {howler: {name: Howling Chorus}}}
  - {cast: Momentary Blink, by: Alex, targets: [howler]}
  - resolve: all
  - expect:
      cards: {howler: {zone: battlefield, name: Shrill Howler}}
