format: 1
id: night-turns-to-day
title: Night becomes day after a turn whose active player cast two spells
rules:
  2026-04: ["731.2b"]
game: {daytime: night}
players:
  - name: Alex
    hand: [Ornithopter, Memnite]
  - name: Bianca
steps:
  - {cast: Ornithopter, by: Alex}
  - resolve: all
branches:
  - name: one spell
    steps:
      - advance: {turn: Bianca, step: upkeep}
      - expect:
          game: {daytime: night}
  - name: two spells
    steps:
      - {cast: Memnite, by: Alex}
      - resolve: all
      - advance: {turn: Bianca, step: upkeep}
      - expect:
          game: {daytime: day}
