format: 1
id: millstone-owner-orders-graveyard
title: The player milled by Millstone decides the order of the two cards
rules:
  2026-04: ["404.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Millstone
notes: From the ruling of 2004-10-04 on Millstone.
players:
  - name: Alex
    battlefield: [Millstone, 2 Plains]
  - name: Bianca
    hand: [Shallow Grave]
    battlefield: [2 Swamp]
    library: [Grizzly Bears, Hill Giant, 2 Island]
steps:
  - {activate: Millstone, by: Alex, targets: [Bianca]}
branches:
  - name: bears on top
    steps:
      - {resolve: all, choices: [{by: Bianca, order: [Grizzly Bears, Hill Giant]}], shows: ["404.3"]}
      - {cast: Shallow Grave, by: Bianca}
      - {resolve: all}
      - {expect: {cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: graveyard}}}}
  - name: giant on top
    steps:
      - {resolve: all, choices: [{by: Bianca, order: [Hill Giant, Grizzly Bears]}], shows: ["404.3"]}
      - {cast: Shallow Grave, by: Bianca}
      - {resolve: all}
      - {expect: {cards: {Hill Giant: {zone: battlefield}, Grizzly Bears: {zone: graveyard}}}}
