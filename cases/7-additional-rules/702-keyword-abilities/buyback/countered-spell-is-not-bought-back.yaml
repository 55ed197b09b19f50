format: 1
id: countered-spell-is-not-bought-back
title: A spell whose buyback was paid goes to the graveyard if it is countered
rules:
  2026-04: ["702.27a"]
players:
  - name: Alex
    hand: [Whispers of the Muse]
    battlefield: [6 Island]
  - name: Bianca
    hand: [Counterspell]
    battlefield: [2 Island]
steps:
  - {cast: Whispers of the Muse, by: Alex, choices: [{by: Alex, accept: true}]}
  - {cast: Counterspell, by: Bianca, targets: [Whispers of the Muse]}
  - resolve: all
  - expect: {cards: {Whispers of the Muse: {zone: graveyard}}}
