format: 1
id: consuming-aberration-mills-before-the-spell
title: Consuming Aberration mills before the spell resolves, but too late to supply its target
rules:
  2026-04: ["603.3", "601.2c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Consuming%20Aberration
notes: From the ruling of 2013-01-24 on Consuming Aberration.
players:
  - name: Alex
    hand: [Ashen Powder]
    battlefield: [Consuming Aberration, 4 Swamp]
  - name: Bianca
    graveyard: [Grizzly Bears]
    library: [Hill Giant, Forest, 2 Island]
steps:
  - {cast: Ashen Powder, by: Alex, targets: [Hill Giant], refused: true}
  - {cast: Ashen Powder, by: Alex, targets: [Grizzly Bears]}
  - {resolve: top}
  - {expect: {cards: {Hill Giant: {zone: graveyard}, Ashen Powder: {zone: stack}}}}
