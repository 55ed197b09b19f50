format: 1
id: active-player-has-priority-after-shock
title: The active player has priority after the other player's spell resolves
rules:
  2026-04: ["117.3b"]
players:
  - {name: Alex, battlefield: [Mountain]}
  - {name: Bianca, hand: [Shock], battlefield: [Mountain]}
steps:
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - resolve: top
  - expect: {game: {priority: Alex, step: main-1}, players: {Alex: {life: 18}}}
