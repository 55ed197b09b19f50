format: 1
id: copy-takes-the-face-that-is-up
title: A Clone of a transformed Delver of Secrets is Insectile Aberration
rules:
  2026-04: ["707.8"]
players:
  - name: Alex
    hand: [Clone]
    battlefield: [{card: Delver of Secrets, transformed: true}, 4 Island]
  - name: Bianca
steps:
  - {cast: Clone, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Delver of Secrets], if_asked: true}]}
  - expect: {cards: {Clone: {name: Insectile Aberration, power: 3, toughness: 2, keywords: [flying]}}}
