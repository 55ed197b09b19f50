format: 1
id: night-falls-after-a-turn-without-spells
title: It becomes night in the untap step after a turn whose active player cast nothing, and day after one with two spells
rules:
  2026-04: ["502.2"]
game: {daytime: day}
players:
  - name: Alex
    hand: [Fearful Villager, Ornithopter, Memnite]
    battlefield: [3 Mountain]
  - name: Bianca
steps:
  - {cast: Fearful Villager, by: Alex}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards: {Fearful Villager: {power: 2}}
  - advance: {turn: Alex, step: upkeep}
  - expect:
      game: {stack: 0}
      cards: {Fearful Villager: {power: 4}}
  - advance: main-1
  - {cast: Ornithopter, by: Alex}
  - resolve: all
branches:
  - name: one-spell
    steps:
      - advance: {turn: Bianca, step: upkeep}
      - expect:
          cards: {Fearful Villager: {power: 4}}
  - name: two-spells
    steps:
      - {cast: Memnite, by: Alex}
      - resolve: all
      - advance: {turn: Bianca, step: upkeep}
      - expect:
          cards: {Fearful Villager: {power: 2}}
