format: 1
id: two-player-game-has-no-free-mulligan
title: In a game that two players begin, the first mulligan costs a card
rules:
  2010-07: ["100.1a"]
  2026-04: ["100.1a"]
game: {step: pregame}
players:
  - name: Alex
    library: [60 Forest]
  - name: Bianca
    library: [60 Island]
steps:
  - advance: upkeep
    choices:
      - {by: Alex, mulligan: true}
  - expect:
      players:
        Alex: {hand: 6}
        Bianca: {hand: 7}
