format: 1
id: sorcery-only-on-own-turn
title: A sorcery cannot be cast in another player's main phase
rules:
  2008-10: ["212.7a"]
  2026-04: ["307.1"]
players:
  - name: Alex
  - name: Bianca
    hand: [Divination]
    battlefield: [3 Island]
steps:
  - cast: Divination
    by: Bianca
    refused: true
  - advance: {turn: Bianca, step: main-1}
  - cast: Divination
    by: Bianca
  - expect:
      game: {stack: [Divination]}
