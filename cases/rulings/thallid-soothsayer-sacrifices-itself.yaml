format: 1
id: thallid-soothsayer-sacrifices-itself
title: Thallid Soothsayer can be the creature sacrificed to its own ability
rules:
  2026-04: ["113.7a", "701.21a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Thallid%20Soothsayer
notes: From the ruling of 2018-04-27 on Thallid Soothsayer.
players:
  - name: Alex
    battlefield: [Thallid Soothsayer, 2 Swamp]
  - name: Bianca
steps:
  - {activate: Thallid Soothsayer, by: Alex, choices: [{by: Alex, pick: [Thallid Soothsayer], if_asked: true}]}
  - {resolve: all}
  - {expect: {cards: {Thallid Soothsayer: {zone: graveyard}}, players: {Alex: {hand: 1}}}}
