format: 1
id: empty-hand-must-be-kept
title: Seven mulligans leave an empty hand, and an eighth is refused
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
      - {by: Alex, mulligan: true}
      - {by: Alex, mulligan: true}
      - {by: Alex, mulligan: true}
      - {by: Alex, mulligan: true}
      - {by: Alex, mulligan: true}
      - {by: Alex, mulligan: true}
      - {by: Alex, mulligan: true}
      - {by: Alex, mulligan: true, refused: true}
  - expect:
      players:
        Alex: {hand: 0, library: 60}
        Bianca: {hand: 7}
