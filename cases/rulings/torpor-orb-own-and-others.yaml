format: 1
id: torpor-orb-own-and-others
title: Torpor Orb stops both a creature's own enters trigger and those that watch for it
rules:
  2026-04: ["603.6a", "101.2"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Torpor%20Orb
notes: From the ruling of 2011-06-01 on Torpor Orb.
players:
  - name: Alex
    hand: [Elvish Visionary]
    battlefield: [Soul Warden, 2 Forest]
  - name: Bianca
    battlefield: [Torpor Orb]
steps:
  - {cast: Elvish Visionary, by: Alex}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 20, hand: 0}}, cards: {Elvish Visionary: {zone: battlefield}}}}
