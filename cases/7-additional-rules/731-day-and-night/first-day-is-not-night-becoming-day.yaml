format: 1
id: first-day-is-not-night-becoming-day
title: When it first becomes day, "night becomes day" does not trigger
rules:
  2026-04: ["731.1a"]
players:
  - name: Alex
    hand: [Tavern Ruffian]
    battlefield: [Firmament Sage, 4 Mountain]
  - name: Bianca
steps:
  - {cast: Tavern Ruffian, by: Alex}
  - resolve: all
  - expect:
      game: {daytime: day}
      players: {Alex: {hand: 0}}
