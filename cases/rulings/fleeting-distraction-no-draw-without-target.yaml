format: 1
id: fleeting-distraction-no-draw-without-target
title: Fleeting Distraction draws no card when its target has left
rules:
  2026-04: ["608.2b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Fleeting%20Distraction
notes: From the ruling of 2010-06-15 on Fleeting Distraction.
players:
  - name: Alex
    hand: [Fleeting Distraction]
    battlefield: [Island]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain, Grizzly Bears]
steps:
  - {cast: Fleeting Distraction, by: Alex, targets: [Grizzly Bears]}
  - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {players: {Alex: {hand: 0}}, cards: {Fleeting Distraction: {zone: graveyard}}}}
