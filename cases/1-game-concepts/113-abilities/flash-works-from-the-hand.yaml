format: 1
id: flash-works-from-the-hand
title: An ability that changes when its card can be cast works while the card is in hand
rules:
  2026-04: ["113.6e"]
game: {step: upkeep}
players:
  - name: Alex
    hand: [Ashcoat Bear, Grizzly Bears]
    battlefield: [2 Forest]
  - name: Bianca
steps:
  - {cast: Grizzly Bears, by: Alex, no_control: It lacks flash, refused: true}
  - {cast: Ashcoat Bear, by: Alex}
  - resolve: all
  - expect: {cards: {Ashcoat Bear: {zone: battlefield}}}
