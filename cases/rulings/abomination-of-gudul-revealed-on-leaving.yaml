format: 1
id: abomination-of-gudul-revealed-on-leaving
title: A face-down Abomination of Gudul that leaves the battlefield is shown to everyone
rules:
  2026-04: ["708.9"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Abomination%20of%20Gudul
notes: From the ruling of 2014-09-20 on Abomination of Gudul.
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    battlefield: [{card: Abomination of Gudul, face_down: true}]
steps:
  - {expect: {cards: {Abomination of Gudul: {visible_to: [Bianca]}}}}
  - {cast: Shock, by: Alex, targets: [Abomination of Gudul]}
  - {resolve: all}
  - {expect: {cards: {Abomination of Gudul: {zone: graveyard, visible_to: [Alex, Bianca], name: Abomination of Gudul}}}}
