format: 1
id: mindslaver-lasts-the-whole-turn
title: Mindslaver gives control from the start of the turn to its end, and no longer
rules:
  2026-04: ["723.1"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Mindslaver
notes: From the ruling of 2004-12-01 on Mindslaver.
players:
  - name: Alex
    battlefield: [Mindslaver, 4 Plains]
  - name: Bianca
steps:
  - {activate: Mindslaver, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {advance: {turn: Bianca, step: upkeep}}
  - {expect: {players: {Bianca: {decided_by: Alex}}}}
  - {advance: end}
  - {expect: {players: {Bianca: {decided_by: Alex}}}}
  - {advance: {turn: Alex, step: upkeep}}
  - {expect: {players: {Bianca: {decided_by: Bianca}}}}
