format: 1
id: set-size-drops-the-defining-ability
title: Quicksilver Gargantuan that copies Tarmogoyf is 7/7
rules:
  2026-04: ["707.9d"]
examples: ["707.9d-1"]
players:
  - name: Alex
    hand: [Quicksilver Gargantuan]
    battlefield: [7 Island]
    graveyard: [Shock]
  - name: Bianca
    battlefield: [Tarmogoyf]
steps:
  - {cast: Quicksilver Gargantuan, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Tarmogoyf], if_asked: true}]}
  - expect: {cards: {Quicksilver Gargantuan: {name: Tarmogoyf, power: 7, toughness: 7}}}
