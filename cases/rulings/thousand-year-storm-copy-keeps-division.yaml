format: 1
id: thousand-year-storm-copy-keeps-division
title: A copy from Thousand-Year Storm divides its damage as the original did
rules:
  2026-04: ["707.10"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Thousand-Year%20Storm
notes: From the ruling of 2018-10-05 on Thousand-Year Storm.
players:
  - name: Alex
    hand: [Shock, Arc Lightning]
    battlefield: [Thousand-Year Storm, 4 Mountain]
  - name: Bianca
    battlefield: [Craw Wurm, Wall of Stone]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {cast: Arc Lightning, by: Alex, targets: [Craw Wurm, Wall of Stone], divide: [1, 2]}
  - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}]}
  - {expect: {cards: {Craw Wurm: {damage: 2}, Wall of Stone: {damage: 4}}}}
