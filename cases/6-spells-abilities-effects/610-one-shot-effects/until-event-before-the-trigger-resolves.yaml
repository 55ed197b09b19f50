format: 1
id: until-event-before-the-trigger-resolves
title: "If Banishing Light leaves before its trigger resolves, the target never moves"
rules:
  2026-04: ["610.3b"]
players:
  - name: Alex
    hand: [Banishing Light]
    battlefield: [3 Plains]
  - name: Bianca
    hand: [Naturalize]
    battlefield: [2 Forest, {card: Grizzly Bears, tapped: true}]
steps:
  - {cast: Banishing Light, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - {cast: Naturalize, by: Bianca, targets: [Banishing Light]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield, tapped: true}, Banishing Light: {zone: graveyard}}}
