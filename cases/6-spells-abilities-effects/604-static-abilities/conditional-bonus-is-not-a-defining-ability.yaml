format: 1
id: conditional-bonus-is-not-a-defining-ability
title: Kird Ape's bonus applies on the battlefield but not in the graveyard
rules:
  2026-04: ["604.3a"]
players:
  - name: Alex
    battlefield: [Forest, {card: Kird Ape, as: alive}]
    graveyard: [{card: Kird Ape, as: dead}]
  - name: Bianca
steps:
  - expect: {cards: {alive: {power: 2, toughness: 3}, dead: {power: 1, toughness: 1}}}
