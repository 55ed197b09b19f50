format: 1
id: forage-takes-three-cards-or-a-food
title: Foraging exiles three cards or sacrifices a Food
rules:
  2026-04: ["701.61a"]
players:
  - name: Alex
    hand: [Treetop Sentries]
    battlefield: [4 Forest, Corpseberry Cultivator, {token: Food}]
    graveyard: [Shock, Island, Swamp]
  - {name: Bianca}
steps:
  - {cast: Treetop Sentries, by: Alex}
branches:
  - name: cards
    steps:
      - resolve: all
        choices:
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, pick: [Shock, Island], refused: true}
          - {by: Alex, pick: [Shock, Island, Swamp]}
      - expect:
          players: {Alex: {hand: 1, exile: 3}}
          cards: {Corpseberry Cultivator: {power: 3}}
          count: [{token: Food, is: 1}]
  - name: food
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Food]}]}
      - expect: {players: {Alex: {hand: 1, graveyard: 3}}, count: [{token: Food, is: 0}]}
