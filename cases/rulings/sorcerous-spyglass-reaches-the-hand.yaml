format: 1
id: sorcerous-spyglass-reaches-the-hand
title: Sorcerous Spyglass stops the named card from being cycled from a hand
rules:
  2026-04: ["602.5"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Sorcerous%20Spyglass
notes: From the ruling of 2017-09-29 on Sorcerous Spyglass.
players:
  - name: Alex
    hand: [Sorcerous Spyglass]
    battlefield: [2 Plains]
  - name: Bianca
    hand: [Barkhide Mauler]
    battlefield: [2 Forest]
branches:
  - name: named
    steps:
      - {cast: Sorcerous Spyglass, by: Alex}
      - {resolve: all, choices: [{by: Alex, pick: [Bianca], if_asked: true}, {by: Alex, name: Barkhide Mauler}]}
      - {activate: Barkhide Mauler, by: Bianca, refused: true}
  - name: other name
    steps:
      - {cast: Sorcerous Spyglass, by: Alex}
      - {resolve: all, choices: [{by: Alex, pick: [Bianca], if_asked: true}, {by: Alex, name: Forest}]}
      - {activate: Barkhide Mauler, by: Bianca, shows: []}
      - {resolve: all}
      - {expect: {cards: {Barkhide Mauler: {zone: graveyard}}}}
