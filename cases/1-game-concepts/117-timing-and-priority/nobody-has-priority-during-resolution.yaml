format: 1
id: nobody-has-priority-during-resolution
title: Maro survives an empty hand in the middle of Reforge the Soul, because nobody gets priority until it has resolved
rules:
  2026-04: ["117.2e"]
players:
  - name: Alex
    hand: [Reforge the Soul, Forest]
    battlefield: [5 Mountain, Maro]
  - name: Bianca
steps:
  - {cast: Reforge the Soul, by: Alex}
  - resolve: all
  - expect: {cards: {Maro: {zone: battlefield, toughness: 7}}}
