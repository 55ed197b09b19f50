format: 1
id: defining-ability-works-in-every-zone
title: Nightmare has its power and toughness in the hand and the graveyard too
rules:
  2026-04: ["604.3"]
players:
  - name: Alex
    hand: [{card: Nightmare, as: held}]
    battlefield: [3 Swamp]
    graveyard: [{card: Nightmare, as: dead}]
  - name: Bianca
steps:
  - expect: {cards: {held: {power: 3, toughness: 3}, dead: {power: 3, toughness: 3}}}
