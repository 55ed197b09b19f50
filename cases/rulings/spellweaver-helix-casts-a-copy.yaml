format: 1
id: spellweaver-helix-casts-a-copy
title: Spellweaver Helix casts a free copy and leaves the imprinted card in exile
rules:
  2026-04: ["707.12"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Spellweaver%20Helix
notes: From the ruling of 2004-12-01 on Spellweaver Helix.
players:
  - name: Alex
    hand: [Spellweaver Helix, {card: Lava Spike, as: held}]
    battlefield: [4 Mountain]
    graveyard: [{card: Lava Spike, as: dead}, Divination]
  - name: Bianca
steps:
  - {cast: Spellweaver Helix, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [dead, Divination], if_asked: true}, {by: Alex, accept: true}]}
  - {cast: held, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, accept: true, if_asked: true}, {by: Alex, cast: {copy: Divination}, if_asked: true}], shows: []}
  - {expect: {players: {Alex: {hand: 2}, Bianca: {life: 17}}, cards: {Divination: {zone: exile}}}}
