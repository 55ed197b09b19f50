format: 1
id: assassins-trophy-indestructible-still-searches
title: Assassin's Trophy lets the controller of an indestructible target search all the same
rules:
  2026-04: ["608.2c", "702.12b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Assassin%27s%20Trophy
notes: From the ruling of 2018-10-05 on Assassin's Trophy.
players:
  - name: Alex
    hand: [Assassin's Trophy]
    battlefield: [Swamp, Forest]
  - name: Bianca
    battlefield: [Darksteel Myr]
    library: [Island, Hill Giant]
steps:
  - {cast: Assassin's Trophy, by: Alex, targets: [Darksteel Myr]}
  - {resolve: all, choices: [{by: Bianca, accept: true}, {by: Bianca, pick: [Island], if_asked: true}]}
  - {expect: {cards: {Darksteel Myr: {zone: battlefield}, Island: {zone: battlefield}}}}
