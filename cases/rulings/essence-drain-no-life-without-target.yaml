format: 1
id: essence-drain-no-life-without-target
title: Essence Drain gains no life when its target has left
rules:
  2026-04: ["608.2b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Essence%20Drain
notes: From the ruling of 2012-07-01 on Essence Drain.
players:
  - name: Alex
    hand: [Essence Drain]
    battlefield: [5 Swamp]
  - name: Bianca
    hand: [Unsummon]
    battlefield: [Island, Grizzly Bears]
steps:
  - {cast: Essence Drain, by: Alex, targets: [Grizzly Bears]}
  - {cast: Unsummon, by: Bianca, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 20}}, cards: {Essence Drain: {zone: graveyard}}}}
