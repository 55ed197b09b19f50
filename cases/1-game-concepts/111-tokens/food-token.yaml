format: 1
id: food-token
title: A Food is a colorless artifact that is sacrificed with two mana for 3 life
rules:
  2026-04: ["111.10b"]
players:
  - name: Alex
    hand: [Bake into a Pie]
    battlefield: [6 Swamp]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Bake into a Pie, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {count: [{token: Food, types: [Artifact], colors: [], is: 1}]}
  - {activate: {token: Food}, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 23}}, count: [{token: Food, is: 0}, {name: Swamp, tapped: true, is: 6}]}
