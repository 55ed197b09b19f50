format: 1
id: emerald-medallion-not-coloured-mana
title: Emerald Medallion takes off generic mana, and nothing from a cost of one green mana
rules:
  2026-04: ["118.7a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Emerald%20Medallion
notes: From the ruling of 2004-10-04 on Emerald Medallion.
players:
  - name: Alex
    hand: [Llanowar Elves, Grizzly Bears]
    battlefield: [Emerald Medallion, 2 Forest]
  - name: Bianca
steps:
  - {cast: Llanowar Elves, by: Alex, pay: [], refused: true}
  - {cast: Llanowar Elves, by: Alex}
  - {expect: {count: [{name: Forest, tapped: true, is: 1}]}}
  - {resolve: all}
  - {cast: Grizzly Bears, by: Alex}
  - {expect: {cards: {Grizzly Bears: {zone: stack}}, count: [{name: Forest, tapped: true, is: 2}]}}
