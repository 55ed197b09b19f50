format: 1
id: elder-of-laurels-counts-on-resolution
title: Elder of Laurels does not count a creature that died in response
rules:
  2026-04: ["608.2h"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Elder%20of%20Laurels
notes: From the ruling of 2011-09-22 on Elder of Laurels.
players:
  - name: Alex
    battlefield: [Elder of Laurels, 4 Forest, Grizzly Bears, Hill Giant]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {activate: Elder of Laurels, by: Alex, targets: [Hill Giant]}
  - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {cards: {Hill Giant: {power: 5, toughness: 5}}}}
