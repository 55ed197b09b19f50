format: 1
id: energy-written-as-a-number
title: "\"Six {E}\" is six energy counters"
rules:
  2026-04: ["107.14"]
players:
  - name: Alex
    battlefield: [6 Island]
    hand: [Aethertide Whale]
  - name: Bianca
steps:
  - {cast: Aethertide Whale, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {counters: {energy: 6}}}}
