format: 1
id: naming-one-half-of-a-split-card
title: Naming Fire stops that half and leaves Ice castable
rules:
  2026-04: ["201.4b"]
players:
  - name: Alex
    hand: [Meddling Mage]
    battlefield: [Plains, Island]
  - name: Bianca
    hand: [Fire // Ice]
    battlefield: [Mountain, Island]
steps:
  - {cast: Meddling Mage, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, name: Fire}
  - {cast: Fire // Ice, by: Bianca, targets: [Alex], face: Fire, refused: true}
  - {cast: Fire // Ice, by: Bianca, targets: [Meddling Mage], face: Ice}
  - resolve: all
  - expect: {cards: {Meddling Mage: {tapped: true}}}
