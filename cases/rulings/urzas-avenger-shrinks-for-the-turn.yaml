format: 1
id: urzas-avenger-shrinks-for-the-turn
title: Urza's Avenger loses both the -1/-1 and the chosen ability as the turn ends
rules:
  2026-04: [611.2a]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Urza%27s%20Avenger
notes: From a ruling on Urza's Avenger.
players:
  - name: Alex
    battlefield: [{card: Urza's Avenger, as: u}]
  - name: Bianca
steps:
  - {activate: u, by: Alex}
  - {resolve: all, choices: [{by: Alex, name: flying}]}
  - {expect: {cards: {u: {power: 3, keywords: [flying]}}}}
  - {advance: {turn: Bianca, step: upkeep}}
  - {expect: {cards: {u: {power: 4, keywords: []}}}}
