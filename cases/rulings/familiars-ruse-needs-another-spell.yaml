format: 1
id: familiars-ruse-needs-another-spell
title: Familiar's Ruse can't be cast with only itself to target
rules:
  2026-04: ["601.2c", "115.5"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Familiar%27s%20Ruse
notes: From the ruling of 2017-03-14 on Familiar's Ruse.
players:
  - name: Alex
    hand: [Familiar's Ruse]
    battlefield: [2 Island, Grizzly Bears]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {cast: Familiar's Ruse, by: Alex, targets: [Familiar's Ruse], refused: true, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - {cast: Familiar's Ruse, by: Alex, targets: [Shock], choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 20}}, cards: {Grizzly Bears: {zone: hand}}}}
