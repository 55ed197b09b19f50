format: 1
id: dissipate-uncounterable-not-exiled
title: Dissipate does not exile a spell that it fails to counter
rules:
  2026-04: ["101.2", "608.2c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Dissipate
notes: From the ruling of 2004-10-04 on Dissipate.
players:
  - name: Alex
    hand: [Abrupt Decay]
    battlefield: [Swamp, Forest]
  - name: Bianca
    hand: [Dissipate]
    battlefield: [3 Island, Grizzly Bears]
steps:
  - {cast: Abrupt Decay, by: Alex, targets: [Grizzly Bears]}
  - {cast: Dissipate, by: Bianca, targets: [Abrupt Decay]}
  - {resolve: all}
  - {expect: {cards: {Abrupt Decay: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}}}
