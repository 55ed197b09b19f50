format: 1
id: psychogenic-probe-empty-library
title: Psychogenic Probe triggers when an empty library is shuffled
rules:
  2026-04: ["701.24e"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Psychogenic%20Probe
notes: From the ruling of 2009-02-01 on Psychogenic Probe.
players:
  - name: Alex
    hand: [Rampant Growth]
    battlefield: [2 Forest]
    library: []
  - name: Bianca
    battlefield: [Psychogenic Probe]
steps:
  - {cast: Rampant Growth, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [], if_asked: true}]}
  - {expect: {players: {Alex: {life: 18}}}}
