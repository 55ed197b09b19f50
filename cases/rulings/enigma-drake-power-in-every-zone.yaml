format: 1
id: enigma-drake-power-in-every-zone
title: Enigma Drake has its defined power in the hand and the graveyard too
rules:
  2026-04: ["604.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Enigma%20Drake
notes: From the ruling of 2018-07-13 on Enigma Drake.
players:
  - name: Alex
    hand: [{card: Enigma Drake, as: held}]
    graveyard: [{card: Enigma Drake, as: dead}, Shock, Divination]
  - name: Bianca
steps:
  - {expect: {cards: {held: {power: 2}, dead: {power: 2}}}}
