format: 1
id: adeliz-trigger-outlives-spell
title: The trigger of Adeliz, the Cinder Wind resolves first, and even if the spell is countered
rules:
  2026-04: ["603.3", "113.7a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Adeliz%2C%20the%20Cinder%20Wind
notes: From the ruling of 2018-04-27 on Adeliz, the Cinder Wind.
players:
  - name: Alex
    hand: [Shock]
    battlefield: ['Adeliz, the Cinder Wind', Mountain]
  - name: Bianca
    hand: [Counterspell]
    battlefield: [2 Island]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
branches:
  - name: first
    steps:
      - {resolve: top}
      - {expect: {cards: {'Adeliz, the Cinder Wind': {power: 3, toughness: 3}, Shock: {zone: stack}}}}
  - name: countered
    steps:
      - {cast: Counterspell, by: Bianca, targets: [Shock]}
      - {resolve: all}
      - {expect: {cards: {'Adeliz, the Cinder Wind': {power: 3, toughness: 3}}, players: {Bianca: {life: 20}}}}
