format: 1
id: nobody-has-priority-during-resolution
title: Maro survives an empty hand in the middle of Wheel of Fortune, because nobody gets priority until it has resolved
rules:
  2026-04: ["117.2e"]
players:
  - name: Alex
    hand: [Wheel of Fortune, Forest]
    battlefield: [3 Mountain, Maro]
  - name: Bianca
steps:
  - {cast: Wheel of Fortune, by: Alex}
  - resolve: all
  - expect: {cards: {Maro: {zone: battlefield, toughness: 7}}}
