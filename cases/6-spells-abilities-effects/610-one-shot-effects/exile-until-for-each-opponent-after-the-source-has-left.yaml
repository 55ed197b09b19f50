format: 1
id: exile-until-for-each-opponent-after-the-source-has-left
title: Grasp of Fate exiles no opponent's permanent if it leaves before its trigger resolves
rules:
  2026-04: ["610.3b"]
players:
  - name: Alex
    battlefield: [3 Plains]
    hand: [Grasp of Fate]
  - name: Bianca
    battlefield: [Grizzly Bears, 2 Forest]
    hand: [Naturalize]
  - name: Carissa
    battlefield: [Hill Giant]
steps:
  - {cast: Grasp of Fate, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: [Grizzly Bears]}, {by: Alex, pick: [Hill Giant]}]}
branches:
  - name: it stays
    steps:
      - resolve: all
      - expect: {cards: {Grizzly Bears: {zone: exile}, Hill Giant: {zone: exile}}}
  - name: it leaves
    steps:
      - {cast: Naturalize, by: Bianca, targets: [Grasp of Fate]}
      - resolve: all
      - expect: {cards: {Grasp of Fate: {zone: graveyard}, Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: battlefield}}}
