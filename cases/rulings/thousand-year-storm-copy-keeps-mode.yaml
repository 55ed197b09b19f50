format: 1
id: thousand-year-storm-copy-keeps-mode
title: A copy from Thousand-Year Storm has the mode of the original
rules:
  2026-04: ["700.2g", "707.10"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Thousand-Year%20Storm
notes: From the ruling of 2018-10-05 on Thousand-Year Storm.
players:
  - name: Alex
    hand: [Shock, Boros Charm]
    battlefield: [Thousand-Year Storm, 2 Mountain, Plains, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Bianca], pay: [1 Mountain]}
  - {resolve: all}
  - {cast: Boros Charm, by: Alex, targets: [Bianca], modes: [1]}
  - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}]}
  - {expect: {players: {Bianca: {life: 10}}}}
