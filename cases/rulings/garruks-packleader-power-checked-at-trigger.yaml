format: 1
id: garruks-packleader-power-checked-at-trigger
title: Garruk's Packleader draws even though the creature has shrunk by resolution
rules:
  2026-04: ["603.2"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Garruk%27s%20Packleader
notes: From the ruling of 2012-07-01 on Garruk's Packleader.
players:
  - name: Alex
    hand: [Hill Giant]
    battlefield: [Garruk's Packleader, 4 Mountain]
  - name: Bianca
    hand: [Disfigure]
    battlefield: [Swamp]
steps:
  - {cast: Hill Giant, by: Alex}
  - {resolve: top}
  - {cast: Disfigure, by: Bianca, targets: [Hill Giant]}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {expect: {cards: {Hill Giant: {power: 1, toughness: 1}}, players: {Alex: {hand: 1}}}}
