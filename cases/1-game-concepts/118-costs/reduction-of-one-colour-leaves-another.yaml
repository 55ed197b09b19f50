format: 1
id: reduction-of-one-colour-leaves-another
title: Edgewalker takes white and black mana off a Cleric's cost, but no green
rules:
  2026-04: ["118.7"]
players:
  - name: Alex
    battlefield: [Edgewalker, 2 Island]
    hand: [Infirmary Healer, Forest]
  - name: Bianca
steps:
  - {cast: Infirmary Healer, by: Alex, refused: true}
  - {play: Forest, by: Alex}
  - {cast: Infirmary Healer, by: Alex, pay: [Forest, 1 Island]}
  - expect: {cards: {Infirmary Healer: {zone: stack}}}
