format: 1
id: face-down-forest-turns-up-as-a-creature
title: A card that Yedora returns as a face-down Forest is its own creature again once it is turned face up
rules:
  2026-04: ["708.2"]
players:
  - name: Alex
    hand: [Murder]
    battlefield: ["Yedora, Grave Gardener", Glacial Stalker, 3 Swamp, 5 Island]
  - name: Bianca
steps:
  - {cast: Murder, by: Alex, targets: [Glacial Stalker], pay: [3 Swamp]}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect: {cards: {Glacial Stalker: {face_down: true, types: [Land], subtypes: [Forest]}}}
  - {special: Glacial Stalker, by: Alex, pay: [5 Island]}
  - expect: {cards: {Glacial Stalker: {types: [Creature], subtypes: [Elemental], power: 4}}}
