format: 1
id: night-goes-by-the-active-players-spells
title: Day becomes night if the active player cast nothing, whatever another cast
rules:
  2026-04: ["731.2a"]
game: {daytime: day}
players:
  - {name: Alex, hand: [Memnite]}
  - {name: Bianca, hand: [Shock], battlefield: [Mountain]}
branches:
  - name: only the other casts
    steps:
      - {cast: Shock, by: Bianca, targets: [Alex]}
      - resolve: all
      - advance: {turn: Bianca, step: upkeep}
      - expect: {game: {daytime: night}}
  - name: one spell
    steps:
      - {cast: Memnite, by: Alex}
      - resolve: all
      - advance: {turn: Bianca, step: upkeep}
      - expect: {game: {daytime: day}}
