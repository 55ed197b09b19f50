format: 1
id: second-mulligan-bottoms-one
title: The second multiplayer mulligan draws seven cards and puts one on the bottom
rules:
  2026-04: ["800.6"]
notes: >-
  Only the second mulligan counts, so one card goes back, picked from a full hand. Any seven cards of
  this deck include a Forest.
game: {step: pregame}
players:
  - {name: Alex, library: [6 Forest, 6 Island]}
  - name: Bianca
  - name: Carissa
steps:
  - advance: {turn: Alex, step: upkeep}
    choices:
      - {by: Alex, mulligan: true}
      - {by: Alex, mulligan: true}
      - by: Alex
        pick: [1 Forest]
        expect:
          players:
            Alex: {hand: 7}
  - expect:
      players:
        Alex: {hand: 6, library: 6}
