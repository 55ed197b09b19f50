format: 1
id: a-food-is-the-only-way-with-two-cards
title: A player with a Food and two cards in the graveyard can forage only with the Food
rules:
  2026-04: ["701.61a"]
players:
  - name: Alex
    battlefield: [4 Forest, Gingerbrute, {token: Food, as: snack}]
    hand: [Treetop Sentries]
    graveyard: [Shock, Giant Growth]
  - name: Bianca
steps:
  - {cast: Treetop Sentries, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Gingerbrute], offered: [Gingerbrute, snack]}]}
  - expect: {players: {Alex: {hand: 1, graveyard: [Shock, Giant Growth, Gingerbrute]}}}
