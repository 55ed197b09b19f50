format: 1
id: fiery-gambit-choose-after-each-flip
title: The caster of Fiery Gambit decides after each won flip whether to go on
rules:
  2026-04: ["608.2d", "705.2"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Fiery%20Gambit
notes: From the ruling of 2004-12-01 on Fiery Gambit.
players:
  - name: Alex
    hand: [Fiery Gambit]
    battlefield: [3 Mountain]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Fiery Gambit, by: Alex, targets: [Hill Giant]}
branches:
  - name: stops
    steps:
      - {resolve: all, choices: [{by: Alex, coin: win}, {by: Alex, accept: false}]}
      - {expect: {cards: {Hill Giant: {zone: graveyard}}, players: {Bianca: {life: 20}}}}
  - name: wins twice
    steps:
      - {resolve: all, choices: [{by: Alex, coin: win}, {by: Alex, accept: true}, {by: Alex, coin: win}, {by: Alex, accept: false}]}
      - {expect: {cards: {Hill Giant: {zone: graveyard}}, players: {Bianca: {life: 14}}}}
  - name: loses the second
    steps:
      - {resolve: all, choices: [{by: Alex, coin: win}, {by: Alex, accept: true}, {by: Alex, coin: lose}]}
      - {expect: {cards: {Hill Giant: {zone: battlefield, damage: 0}}, players: {Bianca: {life: 20}}}}
