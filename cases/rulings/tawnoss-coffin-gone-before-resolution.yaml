format: 1
id: tawnoss-coffin-gone-before-resolution
title: If Tawnos's Coffin is destroyed in response, the creature is exiled and stays there
rules:
  2026-04: ["603.7a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Tawnos%27s%20Coffin
notes: From the ruling of 2007-09-16 on Tawnos's Coffin.
players:
  - name: Alex
    battlefield: [Tawnos's Coffin, 3 Plains]
  - name: Bianca
    hand: [Disenchant]
    battlefield: [2 Plains, Grizzly Bears]
steps:
  - {activate: Tawnos's Coffin, by: Alex, targets: [Grizzly Bears]}
  - {cast: Disenchant, by: Bianca, targets: [Tawnos's Coffin]}
  - {resolve: all}
  - {advance: {turn: Bianca, step: main-1}}
  - {expect: {cards: {Grizzly Bears: {zone: exile}, Tawnos's Coffin: {zone: graveyard}}}}
