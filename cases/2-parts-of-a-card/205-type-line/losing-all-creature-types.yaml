format: 1
id: losing-all-creature-types
title: A creature that loses all creature types has none, even with changeling, and keeps its card type
rules:
  2026-04: ["205.1a"]
players:
  - name: Alex
    battlefield: [2 Swamp]
    hand: [Nameless Inversion]
  - name: Bianca
    battlefield: [Craw Wurm, Game-Trail Changeling, Elvish Champion]
branches:
  - name: printed types
    steps:
      - {cast: Nameless Inversion, by: Alex, targets: [Craw Wurm]}
      - resolve: all
      - expect: {cards: {Craw Wurm: {types: [Creature], subtypes: [], power: 9}}}
  - name: changeling
    steps:
      - expect: {cards: {Game-Trail Changeling: {power: 5}}}
      - {cast: Nameless Inversion, by: Alex, targets: [Game-Trail Changeling]}
      - resolve: all
      - expect: {cards: {Game-Trail Changeling: {power: 7, toughness: 1}}}
