format: 1
id: disturb-casts-the-back-face
title: A card with disturb is cast transformed from its owner's graveyard, and enters back face up
rules:
  2026-04: ["702.146a"]
players:
  - name: Alex
    battlefield: [2 Island]
    graveyard: [Baithook Angler]
  - name: Bianca
steps:
  - {cast: Baithook Angler, by: Alex, using: disturb}
  - resolve: all
  - expect: {cards: {Baithook Angler: {zone: battlefield, transformed: true, power: 1, toughness: 2}}}
