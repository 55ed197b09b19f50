format: 1
id: goblin-warchief-not-coloured-mana
title: Goblin Warchief takes off generic mana, and does not make Skirk Prospector free
rules:
  2026-04: ["118.7a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Goblin%20Warchief
notes: From the ruling of 2018-04-27 on Goblin Warchief.
players:
  - name: Alex
    hand: [Skirk Prospector, Goblin Piker]
    battlefield: [Goblin Warchief, 2 Mountain]
  - name: Bianca
steps:
  - {cast: Skirk Prospector, by: Alex, pay: [], refused: true}
  - {cast: Skirk Prospector, by: Alex}
  - {expect: {count: [{name: Mountain, tapped: true, is: 1}]}}
  - {resolve: all}
  - {cast: Goblin Piker, by: Alex}
  - {expect: {cards: {Goblin Piker: {zone: stack}}, count: [{name: Mountain, tapped: true, is: 2}]}}
