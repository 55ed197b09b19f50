format: 1
id: foretelling-costs-two
title: Foretelling a card costs two mana
rules:
  2026-04: ["702.143a"]
players:
  - name: Alex
    battlefield: [Island]
    hand: [Behold the Multiverse, Forest]
  - name: Bianca
steps:
  - {special: Behold the Multiverse, by: Alex, using: foretell, refused: true}
  - {play: Forest, by: Alex}
  - {special: Behold the Multiverse, by: Alex, using: foretell}
  - expect: {cards: {Behold the Multiverse: {zone: exile}, Island: {tapped: true}, Forest: {tapped: true}}}
