format: 1
id: electrolyze-no-draw-without-targets
title: Electrolyze draws no card when its only target has left
rules:
  2026-04: ["608.2b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Electrolyze
notes: From the ruling of 2017-11-17 on Electrolyze.
players:
  - name: Alex
    hand: [Electrolyze]
    battlefield: [2 Island, Mountain]
  - name: Bianca
    hand: [Unsummon]
    battlefield: [Island, Grizzly Bears]
steps:
  - {cast: Electrolyze, by: Alex, targets: [Grizzly Bears], divide: [2]}
  - {cast: Unsummon, by: Bianca, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {players: {Alex: {hand: 0}}, cards: {Electrolyze: {zone: graveyard}}}}
