format: 1
id: stonefury-counts-on-resolution
title: A land bounced in response no longer adds to the damage of Stonefury
rules:
  2026-04: ["608.2h"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Stonefury
notes: From the ruling of 2015-08-25 on Stonefury.
players:
  - name: Alex
    hand: [Stonefury]
    battlefield: [4 Mountain, Forest]
  - name: Bianca
    hand: [Boomerang]
    battlefield: [2 Island, Wall of Stone]
steps:
  - {cast: Stonefury, by: Alex, targets: [Wall of Stone]}
  - {cast: Boomerang, by: Bianca, targets: [Forest]}
  - {resolve: all}
  - {expect: {cards: {Wall of Stone: {damage: 4}}}}
