format: 1
id: jinxed-idol-gift-is-permanent
title: Jinxed Idol stays with the opponent on later turns
rules:
  2026-04: ["611.2a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Jinxed%20Idol
notes: From the ruling of 2010-08-15 on Jinxed Idol.
players:
  - name: Alex
    battlefield: [Jinxed Idol, Grizzly Bears]
  - name: Bianca
steps:
  - {activate: Jinxed Idol, by: Alex, targets: [Bianca], choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - {resolve: all}
  - {advance: {turn: Alex, step: main-1}}
  - {expect: {cards: {Jinxed Idol: {controller: Bianca}}, players: {Bianca: {life: 18}, Alex: {life: 20}}}}
