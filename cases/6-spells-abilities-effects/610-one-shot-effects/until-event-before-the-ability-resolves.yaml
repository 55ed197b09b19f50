format: 1
id: until-event-before-the-ability-resolves
title: "If In the Trenches leaves in response to its ability, the target never moves"
rules:
  2026-04: ["610.3a"]
players:
  - name: Alex
    battlefield: [In the Trenches, 6 Plains]
  - name: Bianca
    hand: [Naturalize]
    battlefield: [2 Forest, {card: Grizzly Bears, tapped: true}]
steps:
  - {activate: In the Trenches, by: Alex, targets: [Grizzly Bears]}
  - {cast: Naturalize, by: Bianca, targets: [In the Trenches]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield, tapped: true}, In the Trenches: {zone: graveyard}}}
