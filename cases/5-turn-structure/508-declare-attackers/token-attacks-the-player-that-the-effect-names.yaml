format: 1
id: token-attacks-the-player-that-the-effect-names
title: Each of Stampede Surfer's Boars enters attacking its own opponent
rules:
  2026-04: ["508.4"]
players:
  - name: Alex
    battlefield: [Stampede Surfer]
  - name: Bianca
  - name: Carissa
steps:
  - {attack: {Stampede Surfer: Bianca}, by: Alex}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 14}, Carissa: {life: 18}}}
