format: 1
id: copy-triggers-the-originals-enters-ability
title: A Clone of Wall of Omens draws a card
rules:
  2026-04: ["707.5"]
examples: ["707.5-2"]
players:
  - name: Alex
    hand: [Clone]
    battlefield: [4 Island]
  - name: Bianca
    battlefield: [Wall of Omens]
steps:
  - {cast: Clone, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Wall of Omens], if_asked: true}]}
  - expect: {players: {Alex: {hand: 1}, Bianca: {hand: 0}}, cards: {Clone: {zone: battlefield}}}
