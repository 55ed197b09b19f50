format: 1
id: first-day-is-no-change-from-night
title: Becoming day for the first time isn't night becoming day
rules:
  2026-04: ["731.1a"]
players:
  - name: Alex
    battlefield: [3 Mountain]
    hand: [Brimstone Vandal]
  - name: Bianca
steps:
  - {cast: Brimstone Vandal, by: Alex}
  - resolve: all
  - expect:
      game: {daytime: day}
      players: {Bianca: {life: 20}}
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect:
      game: {daytime: night}
      players: {Bianca: {life: 19}}
