format: 1
id: windborn-muse-costs-add-up
title: Attacking into two of Windborn Muse costs four mana for one creature
rules:
  2026-04: ["508.1h"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Windborn%20Muse
notes: From the ruling of 2004-10-04 on Windborn Muse.
players:
  - name: Alex
    battlefield: [Grizzly Bears, 4 Forest]
  - name: Bianca
    battlefield: [2 Windborn Muse]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex, pay: [2 Forest], refused: true}
  - {attack: {Grizzly Bears: Bianca}, by: Alex, pay: [4 Forest]}
  - {expect: {cards: {Grizzly Bears: {attacking: true}}, count: [{subtypes: [Forest], tapped: true, is: 4}]}}
