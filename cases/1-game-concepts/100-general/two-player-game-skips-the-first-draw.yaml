format: 1
id: two-player-game-skips-the-first-draw
title: A game that two players begin is a two-player game, so the starting player skips the first draw
rules:
  2010-07: ["100.1a", "103.7a"]
  2026-04: ["100.1a", "103.8a"]
game: {step: pregame}
players:
  - name: Alex
    library: [60 Forest]
  - name: Bianca
    library: [60 Island]
steps:
  - advance: {turn: Alex, step: main-1}
  - expect:
      players:
        Alex: {hand: 7}
  - advance: {turn: Bianca, step: main-1}
  - expect:
      players:
        Bianca: {hand: 8}
