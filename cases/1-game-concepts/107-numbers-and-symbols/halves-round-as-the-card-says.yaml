format: 1
id: halves-round-as-the-card-says
title: Half of an odd number is rounded up or down as the card says
rules:
  2026-04: ["107.1a"]
players:
  - {name: Alex, life: 11, hand: [Cruel Bargain], battlefield: [3 Swamp, Endless Ranks of the Dead, 3 Walking Corpse]}
  - {name: Bianca}
branches:
  - name: up
    steps:
      - {cast: Cruel Bargain, by: Alex}
      - resolve: all
      - expect: {players: {Alex: {life: 5}}}
  - name: down
    steps:
      - advance: {turn: Alex, step: upkeep}
      - resolve: all
      - expect: {count: [{token: Zombie, is: 1}]}
