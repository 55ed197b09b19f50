format: 1
id: cards-outside-the-game-are-unaffected
title: Leyline of Transformation gives a type to creature cards in the game but not to one in the sideboard
rules:
  2026-04: ["400.11c"]
players:
  - name: Alex
    hand: [Leyline of Transformation, Grizzly Bears]
    battlefield: [4 Island]
    sideboard: [Hill Giant]
  - name: Bianca
steps:
  - {cast: Leyline of Transformation, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, name: Elf}
  - expect:
      cards: {Grizzly Bears: {subtypes: [Bear, Elf]}, Hill Giant: {subtypes: [Giant]}}
