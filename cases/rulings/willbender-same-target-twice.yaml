format: 1
id: willbender-same-target-twice
title: Willbender can't redirect a spell that targets one creature several times
rules:
  2026-04: ["115.9a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Willbender
notes: From the ruling of 2018-03-16 on Willbender.
players:
  - name: Alex
    hand: [Seeds of Strength]
    battlefield: [Forest, Plains, Grizzly Bears]
  - name: Bianca
    battlefield: [{card: Willbender, face_down: true}, 2 Island]
steps:
  - {cast: Seeds of Strength, by: Alex, targets: [Grizzly Bears, Grizzly Bears, Grizzly Bears]}
  - {special: Willbender, by: Bianca}
  - {expect: {game: {stack: 1}}}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {power: 5, toughness: 5}}}}
