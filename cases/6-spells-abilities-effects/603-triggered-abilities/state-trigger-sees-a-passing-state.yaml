format: 1
id: state-trigger-sees-a-passing-state
title: A hand that is empty only in the middle of a resolution triggers Veiled Crocodile
rules:
  2026-04: ["603.8"]
examples: ["603.8-1", "704.4-1"]
players:
  - name: Alex
    hand: [Tolarian Winds, Forest]
    battlefield: [2 Island, Veiled Crocodile]
  - name: Bianca
    hand: [Swamp]
steps:
  - {cast: Tolarian Winds, by: Alex}
  - expect: {game: {stack: 1}}
  - resolve: all
  - expect: {players: {Alex: {hand: 1}}, cards: {Veiled Crocodile: {types: [Creature], power: 4, toughness: 4}}}
