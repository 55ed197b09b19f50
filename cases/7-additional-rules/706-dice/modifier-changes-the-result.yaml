format: 1
id: modifier-changes-the-result
title: Diviner's Portent adds the cards in hand to the natural roll
rules:
  2026-04: ["706.2"]
players:
  - name: Alex
    hand: [Diviner's Portent, 2 Forest]
    battlefield: [4 Island]
    library: [Swamp, Mountain, Plains]
  - name: Bianca
steps:
  - {cast: Diviner's Portent, by: Alex, x: 1}
  - {resolve: all, choices: [{by: Alex, die: 13}, {by: Alex, pick: [Swamp]}]}
  - expect: {cards: {Mountain: {zone: hand}, Swamp: {zone: library}}}
