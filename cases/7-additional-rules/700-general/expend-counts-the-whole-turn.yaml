format: 1
id: expend-counts-the-whole-turn
title: Two mana and then three in one turn expend 4
rules:
  2026-04: ["700.14"]
examples: ["700.14-1"]
players:
  - name: Alex
    battlefield: [2 Forest, 3 Island]
    hand: [{card: Bark-Knuckle Boxer, as: boxer}, Divination]
  - name: Bianca
steps:
  - {cast: boxer, by: Alex, pay: [2 Alex's Forest]}
  - resolve: all
  - expect:
      cards: {boxer: {keywords: []}}
  - {cast: Divination, by: Alex}
  - resolve: all
  - expect:
      cards: {boxer: {keywords: [indestructible]}}
