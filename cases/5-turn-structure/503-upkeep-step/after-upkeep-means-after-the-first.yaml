format: 1
id: after-upkeep-means-after-the-first
title: Reset can't be cast in the opponent's first upkeep but can in a second one
rules:
  2026-04: ["503.2"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [{card: Paradox Haze, attached_to: Alex}]
  - name: Bianca
    hand: [Reset]
    battlefield: [2 Island]
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - pass: Alex
  - {cast: Reset, by: Bianca, refused: true}
  - pass: Bianca
  - {cast: Reset, by: Bianca}
  - expect:
      game: {step: upkeep, stack: [Reset]}
