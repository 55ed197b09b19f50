format: 1
id: effect-waits-for-what-widens-its-set
title: An older effect on Forests waits for a newer one that makes a land a Forest
rules:
  2026-04: ["613.8a", "613.8b"]
players:
  - name: Alex
    battlefield: [Ambush Commander, Dream Thrush, Swamp]
  - name: Bianca
steps:
  - {activate: Dream Thrush, by: Alex, targets: [Swamp]}
  - {resolve: all, choices: [{by: Alex, name: Forest}]}
  - expect: {cards: {Swamp: {types: [Land, Creature], power: 1, toughness: 1}}}
