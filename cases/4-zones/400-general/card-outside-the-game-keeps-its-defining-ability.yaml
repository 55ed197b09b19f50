format: 1
id: card-outside-the-game-keeps-its-defining-ability
title: A characteristic-defining ability works outside the game, so Maro in a sideboard counts its owner's hand
rules:
  2026-04: ["400.11c"]
players:
  - name: Alex
    sideboard: [Maro]
    hand: [Forest, 2 Island]
  - name: Bianca
steps:
  - {play: Forest, by: Alex}
  - expect: {cards: {Maro: {zone: sideboard, power: 2, toughness: 2}}}
