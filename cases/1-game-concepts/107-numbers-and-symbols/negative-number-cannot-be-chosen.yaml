format: 1
id: negative-number-cannot-be-chosen
title: A player who chooses a number can choose zero, but not less
rules:
  2026-04: ["107.1b"]
players:
  - name: Alex
    battlefield: [5 Plains, Ornithopter]
    hand: [Expel the Interlopers]
  - name: Bianca
steps:
  - {cast: Expel the Interlopers, by: Alex}
  - {resolve: all, choices: [{by: Alex, number: -1, refused: true}, {by: Alex, number: 0}]}
  - expect: {cards: {Ornithopter: {zone: graveyard}}}
