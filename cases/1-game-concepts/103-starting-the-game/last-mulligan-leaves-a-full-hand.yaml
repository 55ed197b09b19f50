format: 1
id: last-mulligan-leaves-a-full-hand
title: Seven mulligans leave no cards in hand, and there is no eighth
rules:
  2026-04: ["103.5"]
source: https://github.com/benprew/s30/pull/30
notes: >-
  Reported for s30, where the forced keep after the last mulligan put no cards on the bottom.
game: {step: pregame}
players:
  - name: Alex
    library: [60 Forest]
  - name: Bianca
    library: [60 Forest]
steps:
  - advance: {turn: Alex, step: upkeep}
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
