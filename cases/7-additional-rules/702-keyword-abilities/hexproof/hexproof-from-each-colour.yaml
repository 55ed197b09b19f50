format: 1
id: hexproof-from-each-colour
title: Hexproof from each color stops a coloured source and not a colourless one
rules:
  2026-04: ["702.11g"]
players:
  - name: Alex
    battlefield: [Rod of Ruin, 3 Mountain]
    hand: [Shock]
  - name: Bianca
    battlefield: [{card: Breaker of Creation, as: eldrazi}]
branches:
  - name: coloured
    steps:
      - {cast: Shock, by: Alex, targets: [eldrazi], refused: true}
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect:
          players: {Bianca: {life: 18}}
  - name: colourless
    steps:
      - {activate: Rod of Ruin, by: Alex, targets: [eldrazi]}
      - resolve: all
      - expect:
          cards: {eldrazi: {damage: 1}}
