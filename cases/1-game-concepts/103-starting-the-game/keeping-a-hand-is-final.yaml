format: 1
id: keeping-a-hand-is-final
title: A player who has kept cannot take a mulligan in a later round
rules:
  2010-07: ["103.4"]
  2026-04: ["103.5"]
game: {step: pregame}
players:
  - name: Alex
    library: [60 Forest]
  - name: Bianca
    library: [60 Island]
steps:
  - advance: upkeep
    choices:
      - {by: Alex, mulligan: false}
      - {by: Bianca, mulligan: true}
      - {by: Alex, mulligan: true, refused: true}
      - {by: Bianca, mulligan: true}
  - expect:
      players:
        Alex: {hand: 7}
        Bianca: {hand: 5}
