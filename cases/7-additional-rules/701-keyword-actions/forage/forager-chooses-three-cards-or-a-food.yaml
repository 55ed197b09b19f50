format: 1
id: forager-chooses-three-cards-or-a-food
title: With exactly three cards in the graveyard and a Food, a player may forage either way
rules:
  2026-04: ["701.61a"]
players:
  - name: Alex
    hand: [Treetop Sentries]
    battlefield: [4 Forest, {token: Food, as: meal}]
    graveyard: [Shock, Fog, Murder]
  - name: Bianca
steps:
  - {cast: Treetop Sentries, by: Alex}
branches:
  - name: cards
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Shock, Fog, Murder]}]}
      - expect: {players: {Alex: {hand: 1, exile: 3}}, count: [{token: Food, is: 1}]}
  - name: food
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [meal]}]}
      - expect: {players: {Alex: {hand: 1, exile: 0}}, count: [{token: Food, is: 0}]}
