format: 1
id: static-effect-ends-when-the-ability-is-lost
title: A lord that loses its abilities stops giving its bonus
rules:
  2026-04: ["604.2"]
players:
  - name: Alex
    battlefield: [Benalish Marshal, Grizzly Bears]
  - name: Bianca
    hand: [Eaten by Piranhas]
    battlefield: [2 Island]
steps:
  - expect: {cards: {Grizzly Bears: {power: 3, toughness: 3}}}
  - {cast: Eaten by Piranhas, by: Bianca, targets: [Benalish Marshal]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 2, toughness: 2}}}
