format: 1
id: special-action-keeps-priority
title: The nonactive player still has priority after turning a creature face up
rules:
  2026-04: ["116.3", "117.3c"]
game: {turn: Bianca}
players:
  - name: Alex
  - name: Bianca
    hand: [Battering Craghorn]
    battlefield: [6 Mountain]
steps:
  - {cast: Battering Craghorn, by: Bianca, using: morph}
  - resolve: all
  - advance: {turn: Alex, step: upkeep}
  - {special: Battering Craghorn, by: Bianca}
  - expect: {game: {turn: Alex, step: upkeep, priority: Bianca, stack: 0}}
