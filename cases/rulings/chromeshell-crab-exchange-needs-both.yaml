format: 1
id: chromeshell-crab-exchange-needs-both
title: Chromeshell Crab exchanges nothing if its controller has lost their creature
rules:
  2026-04: ["701.12a", "608.2b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Chromeshell%20Crab
notes: From the ruling of 2004-10-04 on Chromeshell Crab.
players:
  - name: Alex
    battlefield: [{card: Chromeshell Crab, face_down: true}, 5 Island, Grizzly Bears]
  - name: Bianca
    hand: [Grab the Reins]
    battlefield: [4 Mountain, Hill Giant]
steps:
  - {special: Chromeshell Crab, by: Alex, choices: [{by: Alex, pick: [Grizzly Bears]}, {by: Alex, pick: [Hill Giant], if_asked: true}]}
  - {cast: Grab the Reins, by: Bianca, targets: [Grizzly Bears], modes: [1], choices: [{by: Bianca, accept: false, if_asked: true}]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}]}
  - {expect: {cards: {Hill Giant: {controller: Bianca}, Grizzly Bears: {controller: Bianca}}}}
