format: 1
id: choking-tethers-draws-if-trigger-fails
title: Cycling Choking Tethers draws a card even if its trigger loses its target
rules:
  2026-04: ["702.29c", "608.2b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Choking%20Tethers
notes: From the ruling of 2008-10-01 on Choking Tethers.
players:
  - name: Alex
    hand: [Choking Tethers]
    battlefield: [2 Island]
  - name: Bianca
    hand: [Unsummon]
    battlefield: [Island, Grizzly Bears]
steps:
  - {activate: Choking Tethers, by: Alex, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - {cast: Unsummon, by: Bianca, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {players: {Alex: {hand: 1}}, cards: {Grizzly Bears: {zone: hand}}}}
