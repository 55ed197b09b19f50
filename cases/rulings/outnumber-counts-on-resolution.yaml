format: 1
id: outnumber-counts-on-resolution
title: A creature killed in response no longer adds to the damage of Outnumber
rules:
  2026-04: ["608.2h"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Outnumber
notes: From the ruling of 2015-08-25 on Outnumber.
players:
  - name: Alex
    hand: [Outnumber]
    battlefield: [Mountain, Grizzly Bears, Hill Giant]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain, Craw Wurm]
steps:
  - {cast: Outnumber, by: Alex, targets: [Craw Wurm]}
  - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {cards: {Craw Wurm: {damage: 1}}}}
