format: 1
id: final-chapter-is-the-highest
title: Only a Saga's highest chapter is its final chapter ability
rules:
  2026-04: ["714.2e"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [{card: History of Benalia, counters: {lore: 1}}, Historian's Boon]
  - name: Bianca
steps:
  - advance: main-1
  - resolve: all
  - expect:
      count: [{token: Angel, is: 0}]
  - advance: {turn: Alex, step: main-1}
    choices:
      - {by: Alex, order: [{ability: History of Benalia}, {ability: Historian's Boon}], if_asked: true}
  - resolve: all
  - expect:
      count: [{token: Angel, is: 1}]
