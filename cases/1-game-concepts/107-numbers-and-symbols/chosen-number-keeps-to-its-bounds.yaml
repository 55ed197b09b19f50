format: 1
id: chosen-number-keeps-to-its-bounds
title: A number chosen between 0 and 10 may be 10, and not 11
rules:
  2026-04: ["608.2d"]
players:
  - name: Alex
    battlefield: [5 Plains]
    hand: [Expel the Interlopers]
  - name: Bianca
    battlefield: [Gigantosaurus]
steps:
  - {cast: Expel the Interlopers, by: Alex}
  - {resolve: all, choices: [{by: Alex, number: 11, refused: true}, {by: Alex, number: 10}]}
  - expect: {cards: {Gigantosaurus: {zone: graveyard}}}
