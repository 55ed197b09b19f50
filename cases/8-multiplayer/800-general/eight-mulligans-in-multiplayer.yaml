format: 1
id: eight-mulligans-in-multiplayer
title: The free mulligan does not count towards the most that a player may take
rules:
  2026-04: ["800.6"]
notes: >-
  Seven mulligans leave Alex one card, so he may take an eighth and start with none. His deck is all
  Plains, so it does not matter which cards go to the bottom.
game: {step: pregame}
players:
  - name: Alex
  - name: Bianca
  - name: Carissa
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
      - {by: Alex, mulligan: true}
  - expect:
      players:
        Alex: {hand: 0, library: 20}
