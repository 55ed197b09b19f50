format: 1
id: exiled-until-returns-to-its-owner
title: A stolen creature that was exiled for a while returns under its owner's control
rules:
  2026-04: ["610.3c"]
players:
  - name: Alex
    hand: [Banishing Light, Disenchant]
    battlefield: [5 Plains]
  - name: Bianca
    battlefield: [{card: Grizzly Bears, owner: Alex}]
steps:
  - {cast: Banishing Light, by: Alex, pay: [3 Plains]}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - {cast: Disenchant, by: Alex, targets: [Banishing Light]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield, controller: Alex}}}
