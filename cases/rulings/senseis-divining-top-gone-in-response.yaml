format: 1
id: senseis-divining-top-gone-in-response
title: Sensei's Divining Top destroyed in response still draws, and stays in the graveyard
rules:
  2026-04: ["400.7", "113.7a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Sensei%27s%20Divining%20Top
notes: From the ruling of 2016-06-08 on Sensei's Divining Top.
players:
  - name: Alex
    battlefield: [Sensei's Divining Top]
    library: [Grizzly Bears, Hill Giant]
  - name: Bianca
    hand: [Disenchant]
    battlefield: [2 Plains]
steps:
  - {activate: Sensei's Divining Top, by: Alex, ability: Draw}
  - {cast: Disenchant, by: Bianca, targets: [Sensei's Divining Top]}
  - {resolve: all}
  - {expect: {cards: {Sensei's Divining Top: {zone: graveyard}}, players: {Alex: {hand: [Grizzly Bears], library: [Hill Giant]}}}, shows: ["400.7"]}
