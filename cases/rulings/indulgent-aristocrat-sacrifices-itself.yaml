format: 1
id: indulgent-aristocrat-sacrifices-itself
title: Indulgent Aristocrat can be the creature sacrificed to its own ability
rules:
  2026-04: ["113.7a", "701.21a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Indulgent%20Aristocrat
notes: From the ruling of 2016-04-08 on Indulgent Aristocrat.
players:
  - name: Alex
    battlefield: [Indulgent Aristocrat, 2 Swamp, Child of Night]
  - name: Bianca
steps:
  - {activate: Indulgent Aristocrat, by: Alex, choices: [{by: Alex, pick: [Indulgent Aristocrat]}]}
  - {resolve: all}
  - {expect: {cards: {Indulgent Aristocrat: {zone: graveyard}, Child of Night: {power: 3, toughness: 2}}}}
