format: 1
id: treasure-token
title: A Treasure is a colorless artifact that is sacrificed for one mana of any color
rules:
  2026-04: ["111.10a", "111.10"]
players:
  - name: Alex
    hand: [Wily Goblin]
    battlefield: [2 Mountain]
  - name: Bianca
steps:
  - {cast: Wily Goblin, by: Alex}
  - resolve: all
  - expect: {count: [{token: Treasure, types: [Artifact], colors: [], is: 1}]}
  - {tap_for_mana: {token: Treasure}, by: Alex, mana: U}
  - expect: {players: {Alex: {mana: U}}, count: [{token: Treasure, is: 0}]}
