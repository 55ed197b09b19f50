format: 1
id: only-won-flips-of-yours-count
title: Chance Encounter triggers for a flip that its controller wins, and for no other
rules:
  2026-04: ["705.2"]
players:
  - {name: Alex, battlefield: [Chance Encounter, {card: Tavern Swindler, as: mine}]}
  - {name: Bianca, battlefield: [{card: Tavern Swindler, as: theirs}]}
branches:
  - name: won
    steps:
      - {activate: mine, by: Alex}
      - {resolve: all, choices: [{by: Alex, coin: win}]}
      - expect: {players: {Alex: {life: 23}}, cards: {Chance Encounter: {counters: {luck: 1}}}}
  - name: lost
    steps:
      - {activate: mine, by: Alex}
      - {resolve: all, choices: [{by: Alex, coin: lose}]}
      - expect: {players: {Alex: {life: 17}}, cards: {Chance Encounter: {counters: {luck: 0}}}}
  - name: the opponent wins
    steps:
      - {activate: theirs, by: Bianca}
      - {resolve: all, choices: [{by: Bianca, coin: win}]}
      - expect: {players: {Bianca: {life: 23}}, cards: {Chance Encounter: {counters: {luck: 0}}}}
