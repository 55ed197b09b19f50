format: 1
id: defining-ability-works-everywhere
title: Maro's power and toughness are defined in the graveyard as on the battlefield
rules:
  2026-04: ["113.6a", "208.2a"]
players:
  - name: Alex
    hand: [3 Forest]
    battlefield: [{card: Maro, as: living}]
    graveyard: [{card: Maro, as: dead}]
  - name: Bianca
steps:
  - expect: {cards: {living: {power: 3, toughness: 3}, dead: {power: 3, toughness: 3}}}
