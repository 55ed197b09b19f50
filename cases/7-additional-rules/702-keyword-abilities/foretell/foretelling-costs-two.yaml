format: 1
id: foretelling-costs-two
title: Foretelling a card costs two mana
rules:
  2026-04: ["702.143a"]
players:
  - name: Alex
    battlefield: [Island]
    hand: [Demon Bolt, Forest]
  - name: Bianca
steps:
  - {special: Demon Bolt, by: Alex, using: foretell, refused: true}
  - {play: Forest, by: Alex}
  - {special: Demon Bolt, by: Alex, using: foretell}
  - expect: {cards: {Demon Bolt: {zone: exile}, Island: {tapped: true}, Forest: {tapped: true}}}
