format: 1
id: sporemound-any-land-arrival
title: Sporemound makes a Saproling for a land that is played and for one that a spell fetches
rules:
  2026-04: ["603.6a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Sporemound
notes: From the ruling of 2013-07-01 on Sporemound.
players:
  - name: Alex
    hand: [Island, Rampant Growth]
    battlefield: [Sporemound, 2 Forest]
    library: [Mountain, 2 Plains]
  - name: Bianca
steps:
  - {play: Island, by: Alex}
  - {resolve: all}
  - {cast: Rampant Growth, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Mountain]}]}
  - {expect: {count: [{token: Saproling, is: 2}]}}
