format: 1
id: active-player-has-priority-after-opponents-spell
title: After the nonactive player's spell resolves, the active player gets priority in the same step
rules:
  2026-04: ["117.3b"]
players:
  - name: Alex
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - resolve: top
  - expect: {game: {priority: Alex, step: main-1}, players: {Alex: {life: 18}}}
