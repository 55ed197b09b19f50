format: 1
id: cuombajj-witches-one-target-left
title: Cuombajj Witches still damages one target when the other has left
rules:
  2026-04: ["608.2b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Cuombajj%20Witches
notes: From the ruling of 2004-10-04 on Cuombajj Witches.
players:
  - name: Alex
    battlefield: [Cuombajj Witches]
  - name: Bianca
    hand: [Unsummon]
    battlefield: [Island, Grizzly Bears]
steps:
  - {activate: Cuombajj Witches, by: Alex, targets: [Grizzly Bears], choices: [{by: Bianca, pick: [Alex]}]}
  - {cast: Unsummon, by: Bianca, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 19}}, cards: {Grizzly Bears: {zone: hand}}}}
