format: 1
id: ayli-starting-life-in-commander
title: In Commander the last ability of Ayli, Eternal Pilgrim needs 50 life
rules:
  2026-04: ["903.7", "119.1c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Ayli%2C%20Eternal%20Pilgrim
notes: From the ruling of 2016-01-22 on Ayli, Eternal Pilgrim.
game: {variant: commander}
players:
  - name: Alex
    life: 49
    battlefield: ['Ayli, Eternal Pilgrim', 2 Plains, 2 Swamp, Grizzly Bears, Eager Cadet]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {activate: 'Ayli, Eternal Pilgrim', by: Alex, targets: [Hill Giant], ability: Exile, refused: true, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - {activate: 'Ayli, Eternal Pilgrim', by: Alex, ability: gain life, pay: [1 Plains], choices: [{by: Alex, pick: [Eager Cadet]}]}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 50}}}}
  - {activate: 'Ayli, Eternal Pilgrim', by: Alex, targets: [Hill Giant], ability: Exile, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - {resolve: all}
  - {expect: {cards: {Hill Giant: {zone: exile}}}}
