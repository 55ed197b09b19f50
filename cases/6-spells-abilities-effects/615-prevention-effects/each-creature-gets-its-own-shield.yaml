format: 1
id: each-creature-gets-its-own-shield
title: Each creature that Wojek Apothecary's ability reaches has a shield of its own
rules:
  2026-04: ["615.11"]
players:
  - name: Alex
    hand: [Pyroclasm]
    battlefield: [Wojek Apothecary, Grizzly Bears, Craw Wurm, Hill Giant, 2 Mountain]
  - {name: Bianca}
steps:
  - {activate: Wojek Apothecary, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Pyroclasm, by: Alex}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {damage: 1}, Craw Wurm: {damage: 1}, Hill Giant: {damage: 2}}}
