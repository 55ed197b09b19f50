format: 1
id: two-players-are-not-multiplayer
title: A game that two players begin has no free mulligan and no first draw
rules:
  2014-07: ["800.1"]
  2026-04: ["800.1"]
notes: >-
  Alex's one mulligan costs him a card, by the old method or the new, and he skips his first draw. Any
  seven cards of his deck include a Forest.
game: {step: pregame}
players:
  - {name: Alex, library: [6 Forest, 6 Island]}
  - name: Bianca
steps:
  - advance: {turn: Alex, step: main-1}
    choices:
      - {by: Alex, mulligan: true}
      - {by: Alex, pick: [1 Forest], if_asked: true}
  - expect:
      players:
        Alex: {hand: 6}
