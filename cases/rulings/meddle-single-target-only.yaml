format: 1
id: meddle-single-target-only
title: Meddle does nothing to a spell that targets a creature and a player
rules:
  2026-04: ["115.9a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Meddle
notes: From the ruling of 2004-10-04 on Meddle.
players:
  - name: Alex
    hand: [Boulder Dash]
    battlefield: [2 Mountain, Hill Giant]
  - name: Bianca
    hand: [Meddle]
    battlefield: [2 Island, Grizzly Bears]
steps:
  - {cast: Boulder Dash, by: Alex, targets: [Grizzly Bears, Bianca]}
  - {cast: Meddle, by: Bianca, targets: [Boulder Dash]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: graveyard}, Hill Giant: {damage: 0}}, players: {Bianca: {life: 19}}}}
