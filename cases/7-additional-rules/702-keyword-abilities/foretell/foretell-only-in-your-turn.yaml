format: 1
id: foretell-only-in-your-turn
title: A card is foretold at any time in its owner's turn, and never in another's
rules:
  2026-04: ["702.143a"]
players:
  - {name: Alex, hand: [Behold the Multiverse], battlefield: [2 Island]}
  - {name: Bianca}
branches:
  - name: own end step
    steps:
      - advance: end
      - {special: Behold the Multiverse, by: Alex, using: foretell}
      - expect: {cards: {Behold the Multiverse: {zone: exile}}}
  - name: other turn
    steps:
      - advance: {turn: Bianca, step: upkeep}
      - pass: Bianca
      - {special: Behold the Multiverse, by: Alex, using: foretell, refused: true}
