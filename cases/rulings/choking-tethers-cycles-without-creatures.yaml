format: 1
id: choking-tethers-cycles-without-creatures
title: Choking Tethers can be cycled with no creature to tap
rules:
  2026-04: ["702.29a", "603.3d"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Choking%20Tethers
notes: From the ruling of 2008-10-01 on Choking Tethers.
players:
  - name: Alex
    hand: [Choking Tethers]
    battlefield: [2 Island]
  - name: Bianca
steps:
  - {activate: Choking Tethers, by: Alex, shows: ["702.29a"]}
  - {resolve: all}
  - {expect: {cards: {Choking Tethers: {zone: graveyard}}, players: {Alex: {hand: 1}}}}
