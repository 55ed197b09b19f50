format: 1
id: three-players-make-a-multiplayer-game
title: A game that three players begin is multiplayer, with a free mulligan and a draw on the first turn
rules:
  2010-07: ["100.1b", "103.4b", "103.7c"]
  2026-04: ["100.1b", "103.5c", "103.8c"]
game: {step: pregame}
players:
  - name: Alex
    library: [60 Forest]
  - name: Bianca
    library: [60 Island]
  - name: Carissa
    library: [60 Swamp]
steps:
  - advance: {turn: Alex, step: main-1}
    choices:
      - {by: Bianca, mulligan: true}
  - expect:
      players:
        Alex: {hand: 8}
        Bianca: {hand: 7}
