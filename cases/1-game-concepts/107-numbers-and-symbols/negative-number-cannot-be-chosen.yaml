format: 1
id: negative-number-cannot-be-chosen
title: A player who chooses a number can choose zero, but not less
rules:
  2026-04: ["107.1b"]
players:
  - name: Alex
    battlefield: [3 Swamp, 2 Mountain, Ornithopter]
    hand: [Void]
  - name: Bianca
steps:
  - {cast: Void, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, number: -1, refused: true}, {by: Alex, number: 0}]}
  - expect: {cards: {Ornithopter: {zone: graveyard}}}
