format: 1
id: beast-within-indestructible-still-gets-beast
title: Beast Within gives a Beast even when the target is indestructible
rules:
  2026-04: ["608.2c", "702.12b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Beast%20Within
notes: From the ruling of 2013-07-01 on Beast Within.
players:
  - name: Alex
    hand: [Beast Within]
    battlefield: [3 Forest]
  - name: Bianca
    battlefield: [Darksteel Myr]
steps:
  - {cast: Beast Within, by: Alex, targets: [Darksteel Myr]}
  - {resolve: all}
  - {expect: {cards: {Darksteel Myr: {zone: battlefield}}, count: [{token: Beast, controller: Bianca, is: 1}]}}
