format: 1
id: active-player-is-whose-turn-it-is
title: On Bianca's turn she is the active player, so priority returns to her after Alex's spell resolves
rules:
  2010-07: ["102.1"]
  2026-04: ["102.1"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
steps:
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      game: {turn: Bianca, priority: Bianca}
  - cast: Shock
    by: Alex
    targets: [Bianca]
  - resolve: all
  - expect:
      game: {turn: Bianca, step: upkeep, priority: Bianca}
