format: 1
id: quicksilver-elemental-face-down-without-morph
title: Quicksilver Elemental turned face down by a borrowed ability can't be turned up
rules:
  2026-04: ["702.37e"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Quicksilver%20Elemental
notes: From the ruling of 2004-10-04 on Quicksilver Elemental.
players:
  - name: Alex
    battlefield: [Quicksilver Elemental, 8 Island, Wall of Deceit]
  - name: Bianca
setup:
  - {activate: Quicksilver Elemental, by: Alex, targets: [Wall of Deceit]}
  - {resolve: all}
  - {activate: Quicksilver Elemental, by: Alex, ability: face down}
  - {resolve: all}
  - {expect: {cards: {Quicksilver Elemental: {face_down: true, power: 2, toughness: 2}}}}
steps:
  - {special: Quicksilver Elemental, by: Alex, no_control: It has no morph ability in any position., refused: true}
