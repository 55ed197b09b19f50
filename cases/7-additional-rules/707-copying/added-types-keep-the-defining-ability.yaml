format: 1
id: added-types-keep-the-defining-ability
title: Glasspool Mimic that copies a changeling has every creature type
rules:
  2026-04: ["707.9d"]
examples: ["707.9d-2"]
players:
  - name: Alex
    hand: [Glasspool Mimic]
    battlefield: [3 Island, Woodland Changeling, Goblin King]
  - name: Bianca
steps:
  - {cast: Glasspool Mimic, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Woodland Changeling], if_asked: true}]}
  - expect: {cards: {Glasspool Mimic: {power: 3, toughness: 3}}}
