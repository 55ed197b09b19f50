format: 1
id: active-player-starts-each-main-phase
title: The active player has priority first in both main phases
rules:
  2026-04: ["505.6"]
game: {step: upkeep}
players:
  - name: Alex
  - name: Bianca
steps:
  - advance: main-1
  - expect:
      game: {priority: Alex}
  - pass: Alex
  - expect:
      game: {step: main-1, priority: Bianca}
  - advance: main-2
  - expect:
      game: {priority: Alex}
  - pass: Alex
  - expect:
      game: {step: main-2, priority: Bianca}
