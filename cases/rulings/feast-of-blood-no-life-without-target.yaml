format: 1
id: feast-of-blood-no-life-without-target
title: Feast of Blood gains no life when its target has left
rules:
  2026-04: ["608.2b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Feast%20of%20Blood
notes: From the ruling of 2009-10-01 on Feast of Blood.
players:
  - name: Alex
    hand: [Feast of Blood]
    battlefield: [2 Swamp, 2 Child of Night]
  - name: Bianca
    hand: [Unsummon]
    battlefield: [Island, Grizzly Bears]
steps:
  - {cast: Feast of Blood, by: Alex, targets: [Grizzly Bears]}
  - {cast: Unsummon, by: Bianca, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 20}}, cards: {Grizzly Bears: {zone: hand}, Feast of Blood: {zone: graveyard}}}}
