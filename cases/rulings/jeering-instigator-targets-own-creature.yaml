format: 1
id: jeering-instigator-targets-own-creature
title: Jeering Instigator may target an untapped creature that its controller already has
rules:
  2026-04: ["115.1"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Jeering%20Instigator
notes: From the ruling of 2014-09-20 on Jeering Instigator.
players:
  - name: Alex
    battlefield: [{card: Jeering Instigator, face_down: true}, 3 Mountain, Grizzly Bears]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {special: Jeering Instigator, by: Alex, choices: [{by: Alex, pick: [Grizzly Bears]}]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {controller: Alex, keywords: [haste]}}}}
