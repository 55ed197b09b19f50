format: 1
id: phyrexian-infiltrator-same-controller
title: Phyrexian Infiltrator exchanges nothing with a creature of its own controller
rules:
  2026-04: ["701.12b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Phyrexian%20Infiltrator
notes: From the ruling of 2004-10-04 on Phyrexian Infiltrator.
players:
  - name: Alex
    battlefield: [Phyrexian Infiltrator, 4 Island, Grizzly Bears]
  - name: Bianca
    battlefield: [Hill Giant]
branches:
  - name: own creature
    steps:
      - {activate: Phyrexian Infiltrator, by: Alex, targets: [Grizzly Bears]}
      - {resolve: all}
      - {expect: {cards: {Phyrexian Infiltrator: {controller: Alex}, Grizzly Bears: {controller: Alex}}}}
  - name: opposing creature
    steps:
      - {activate: Phyrexian Infiltrator, by: Alex, targets: [Hill Giant]}
      - {resolve: all}
      - {expect: {cards: {Phyrexian Infiltrator: {controller: Bianca}, Hill Giant: {controller: Alex}}}}
