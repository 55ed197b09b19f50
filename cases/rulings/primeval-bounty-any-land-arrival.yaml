format: 1
id: primeval-bounty-any-land-arrival
title: Primeval Bounty gains life for a land that is played and for one that a spell fetches
rules:
  2026-04: ["603.6a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Primeval%20Bounty
notes: From the ruling of 2013-07-01 on Primeval Bounty.
players:
  - name: Alex
    hand: [Island, Rampant Growth]
    battlefield: [Primeval Bounty, 2 Forest]
    library: [Mountain, 2 Plains]
  - name: Bianca
steps:
  - {play: Island, by: Alex}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 23}}}}
  - {cast: Rampant Growth, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Mountain]}]}
  - {expect: {players: {Alex: {life: 26}}}}
