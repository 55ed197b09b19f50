format: 1
id: zero-toughness-during-resolution-is-survived
title: Maro survives a Reforge the Soul that empties its controller's hand for a moment
rules:
  2026-04: ["704.4"]
examples: ["704.4-1"]
players:
  - name: Alex
    hand: [Reforge the Soul, Forest]
    battlefield: [5 Mountain, Maro]
  - name: Bianca
steps:
  - {cast: Reforge the Soul, by: Alex}
  - resolve: all
  - expect: {cards: {Maro: {zone: battlefield, power: 7, toughness: 7}}}
