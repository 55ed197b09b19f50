format: 1
id: reanimate-goes-by-the-card
title: Reanimate costs the mana value that the card had in the graveyard, whatever it enters as
rules:
  2026-04: [608.2h]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Reanimate
notes: From a ruling on Reanimate.
players:
  - name: Alex
    battlefield: [1 Swamp, Grizzly Bears]
    hand: [Reanimate]
    graveyard: [Clone]
  - name: Bianca
steps:
  - {cast: Reanimate, by: Alex, targets: [Clone]}
  - {resolve: all, choices: [{by: Alex, if_asked: true, accept: true}, {by: Alex, if_asked: true, pick: [Grizzly Bears]}]}
  - {expect: {cards: {Clone: {power: 2}}, players: {Alex: {life: 16}}}}
