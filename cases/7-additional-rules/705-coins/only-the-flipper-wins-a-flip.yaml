format: 1
id: only-the-flipper-wins-a-flip
title: "A flip is won or lost by the player who makes it, and a lost flip is no win for the opponent"
rules:
  2026-04: ["705.2"]
players:
  - name: Alex
    battlefield: [Tavern Swindler]
  - name: Bianca
    battlefield: [Chance Encounter]
branches:
  - name: won
    steps:
      - {activate: Tavern Swindler, by: Alex}
      - {resolve: all, choices: [{by: Alex, coin: win}]}
      - expect: {players: {Alex: {life: 23}}, cards: {Chance Encounter: {counters: {luck: 0}}}}
  - name: lost
    steps:
      - {activate: Tavern Swindler, by: Alex}
      - {resolve: all, choices: [{by: Alex, coin: lose}]}
      - expect: {players: {Alex: {life: 17}}, cards: {Chance Encounter: {counters: {luck: 0}}}}
