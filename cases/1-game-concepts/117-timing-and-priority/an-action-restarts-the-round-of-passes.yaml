format: 1
id: an-action-restarts-the-round-of-passes
title: A pass made before a response does not count, and only the top spell resolves after a full round
rules:
  2026-04: ["117.4"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    hand: [Lightning Bolt]
    battlefield: [Mountain]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - pass: Alex
  - {cast: Lightning Bolt, by: Bianca, targets: [Alex]}
  - pass: Bianca
  - expect: {game: {priority: Alex, stack: 2}}
  - pass: Alex
  - expect: {game: {stack: [Shock]}, players: {Alex: {life: 17}, Bianca: {life: 20}}}
