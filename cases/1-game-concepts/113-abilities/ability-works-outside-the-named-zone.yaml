format: 1
id: ability-works-outside-the-named-zone
title: Grist is a creature card in the graveyard and not a creature on the battlefield
rules:
  2026-04: ["113.6c"]
players:
  - name: Alex
    hand: [Raise Dead]
    battlefield: [3 Swamp, Forest]
    graveyard: [{card: "Grist, the Hunger Tide", as: grist}]
  - name: Bianca
steps:
  - {cast: Raise Dead, by: Alex, targets: [grist], pay: [1 Swamp]}
  - resolve: all
  - {cast: grist, by: Alex}
  - resolve: all
  - expect: {cards: {grist: {zone: battlefield, types: [Planeswalker]}}}
