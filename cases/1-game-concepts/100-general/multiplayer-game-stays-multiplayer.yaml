format: 1
id: multiplayer-game-stays-multiplayer
title: A game stays multiplayer when only two players are left, so the starting player still draws
rules:
  2010-07: ["100.1b"]
  2026-04: ["100.1b"]
notes: >-
  Carissa leaves in the first upkeep. What counts is how many players began the game.
game: {step: pregame}
players:
  - name: Alex
    library: [60 Forest]
  - name: Bianca
    library: [60 Island]
  - name: Carissa
    library: [60 Swamp]
steps:
  - advance: {turn: Alex, step: upkeep}
  - concede: Carissa
  - advance: main-1
  - expect:
      players:
        Alex: {hand: 8}
