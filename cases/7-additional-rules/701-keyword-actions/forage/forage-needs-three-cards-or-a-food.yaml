format: 1
id: forage-needs-three-cards-or-a-food
title: With two cards in the graveyard a player forages only with a Food
rules:
  2026-04: ["701.61a"]
players:
  - {name: Alex, hand: [Treetop Sentries], battlefield: [4 Forest, {token: Food}], graveyard: [Shock, Island]}
  - {name: Bianca, hand: [Disenchant], battlefield: [2 Plains]}
steps:
  - {cast: Treetop Sentries, by: Alex}
  - resolve: top
branches:
  - name: a Food
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Food], if_asked: true}]}
      - expect: {players: {Alex: {hand: 1, graveyard: 2}}, count: [{token: Food, is: 0}]}
  - name: none
    steps:
      - {cast: Disenchant, by: Bianca, targets: [Food]}
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}]}
      - expect: {players: {Alex: {hand: 0, graveyard: 2}}, cards: {Treetop Sentries: {zone: battlefield}}}
