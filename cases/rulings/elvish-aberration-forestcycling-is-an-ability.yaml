format: 1
id: elvish-aberration-forestcycling-is-an-ability
title: Stifle can counter the forestcycling of Elvish Aberration
rules:
  2026-04: ["702.29e"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Elvish%20Aberration
notes: From the ruling of 2009-02-01 on Elvish Aberration.
players:
  - name: Alex
    hand: [Elvish Aberration]
    battlefield: [2 Mountain]
    library: [Forest, 2 Plains]
  - name: Bianca
    hand: [Stifle]
    battlefield: [Island]
steps:
  - {activate: Elvish Aberration, by: Alex, ability: Forestcycling}
  - {cast: Stifle, by: Bianca, targets: [{ability: Elvish Aberration}]}
  - {resolve: all}
  - {expect: {players: {Alex: {hand: 0}}, cards: {Elvish Aberration: {zone: graveyard}, Forest: {zone: library}}}}
