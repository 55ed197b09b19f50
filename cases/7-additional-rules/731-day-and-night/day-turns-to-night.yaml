format: 1
id: day-turns-to-night
title: Day becomes night after a turn whose active player cast nothing
rules:
  2026-04: ["731.2", "731.2a"]
game: {daytime: day}
players:
  - name: Alex
    hand: [Ornithopter]
  - name: Bianca
    battlefield: [Mountain]
    hand: [Shock]
branches:
  - name: no spell
    steps:
      - advance: {turn: Bianca, step: upkeep}
      - expect:
          game: {daytime: night}
  - name: opposing spell
    steps:
      - {cast: Shock, by: Bianca, targets: [Alex]}
      - resolve: all
      - advance: {turn: Bianca, step: upkeep}
      - expect:
          game: {daytime: night}
  - name: one spell
    steps:
      - {cast: Ornithopter, by: Alex}
      - resolve: all
      - advance: {turn: Bianca, step: upkeep}
      - expect:
          game: {daytime: day}
