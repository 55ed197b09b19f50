format: 1
id: shared-fate-replaces-draw-with-empty-library
title: With Shared Fate a player draws nothing even if the opponent has no library
rules:
  2026-04: ["614.6"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Shared%20Fate
notes: From the ruling of 2004-12-01 on Shared Fate.
players:
  - name: Alex
    battlefield: [Shared Fate, 3 Island]
    hand: [Divination]
    library: [Grizzly Bears, Hill Giant]
  - name: Bianca
    library: []
steps:
  - {cast: Divination, by: Alex}
  - {resolve: all}
  - {expect: {players: {Alex: {hand: 0, library: 2, status: playing}}}}
