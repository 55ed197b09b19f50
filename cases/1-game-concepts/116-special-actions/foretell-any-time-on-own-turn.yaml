format: 1
id: foretell-any-time-on-own-turn
title: A card can be foretold in its owner's upkeep but not on another player's turn
rules:
  2026-04: ["116.2h"]
game: {step: upkeep}
players:
  - name: Alex
    hand: [Behold the Multiverse]
    battlefield: [2 Island]
  - name: Bianca
branches:
  - name: own upkeep
    steps:
      - {special: Behold the Multiverse, by: Alex, using: foretell}
      - expect: {game: {stack: 0}, cards: {Behold the Multiverse: {zone: exile}}}
  - name: other turn
    steps:
      - advance: {turn: Bianca, step: upkeep}
      - {special: Behold the Multiverse, by: Alex, using: foretell, refused: true}
