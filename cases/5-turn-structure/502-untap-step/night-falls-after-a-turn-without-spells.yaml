format: 1
id: night-falls-after-a-turn-without-spells
title: It becomes night in the untap step after a turn whose active player cast nothing, and day after one with two spells
rules:
  2026-04: ["502.2"]
players:
  - name: Alex
    hand: [Tavern Ruffian, Ornithopter, Memnite]
    battlefield: [4 Mountain]
  - name: Bianca
steps:
  - {cast: Tavern Ruffian, by: Alex}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards: {Tavern Ruffian: {power: 2}}
  - advance: {turn: Alex, step: upkeep}
  - expect:
      game: {stack: 0}
      cards: {Tavern Ruffian: {power: 6}}
  - advance: main-1
  - {cast: Ornithopter, by: Alex}
  - resolve: all
branches:
  - name: one-spell
    steps:
      - advance: {turn: Bianca, step: upkeep}
      - expect:
          cards: {Tavern Ruffian: {power: 6}}
  - name: two-spells
    steps:
      - {cast: Memnite, by: Alex}
      - resolve: all
      - advance: {turn: Bianca, step: upkeep}
      - expect:
          cards: {Tavern Ruffian: {power: 2}}
