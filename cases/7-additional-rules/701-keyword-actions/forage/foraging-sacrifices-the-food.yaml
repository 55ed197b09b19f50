format: 1
id: foraging-sacrifices-the-food
title: A Food that is foraged is sacrificed, and three cards that are foraged are exiled
rules:
  2026-04: ["701.61a"]
players:
  - name: Alex
    battlefield: [4 Forest, Gingerbrute]
    hand: [Treetop Sentries]
    graveyard: [Shock, Giant Growth, Hill Giant, Divination]
  - name: Bianca
steps:
  - {cast: Treetop Sentries, by: Alex}
branches:
  - name: food
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Gingerbrute]}]}
      - expect: {cards: {Gingerbrute: {zone: graveyard}}, players: {Alex: {hand: 1, exile: 0}}}
  - name: cards
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Shock, Giant Growth, Hill Giant, Divination], refused: true}, {by: Alex, pick: [Shock, Giant Growth, Hill Giant]}]}
      - expect: {players: {Alex: {hand: 1, exile: 3, graveyard: [Divination]}}}
