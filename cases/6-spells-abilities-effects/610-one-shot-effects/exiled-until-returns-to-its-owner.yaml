format: 1
id: exiled-until-returns-to-its-owner
title: A stolen creature that was exiled for a while returns under its owner's control
rules:
  2026-04: ["610.3c"]
players:
  - name: Alex
    hand: [Banisher Priest, Shock]
    battlefield: [3 Plains, Mountain]
  - name: Bianca
    battlefield: [{card: Grizzly Bears, owner: Alex}]
steps:
  - {cast: Banisher Priest, by: Alex, pay: [3 Plains]}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - {cast: Shock, by: Alex, targets: [Banisher Priest]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield, controller: Alex}}}
