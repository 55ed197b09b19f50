format: 1
id: mindslaver-waits-out-skipped-turn
title: Skipping a turn only puts off Mindslaver's control
rules:
  2024-02: ["720.1b"]
  2026-04: ["723.1b"]
notes: >-
  Meditate costs Bianca her next turn. Alex controls the first one that she does take.
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Island]}
  - {name: Bianca, hand: [Meditate], battlefield: [3 Island]}
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - cast: Meditate
    by: Bianca
  - resolve: all
  - advance: {turn: next, step: upkeep}
  - expect:
      game: {turn: Alex}
  - advance: {turn: next, step: upkeep}
  - expect:
      game: {turn: Bianca}
      players:
        Bianca: {decided_by: Alex}
