format: 1
id: halves-are-rounded-as-told
title: Half of an odd life total is rounded up or down as the card says
rules:
  2026-04: ["107.1a", "107.1"]
players:
  - name: Alex
    life: 15
    hand: [Cruel Bargain]
    battlefield: [3 Swamp, Heartless Hidetsugu]
  - name: Bianca
branches:
  - name: up
    steps:
      - {cast: Cruel Bargain, by: Alex}
      - resolve: all
      - expect: {players: {Alex: {life: 7}}}
  - name: down
    steps:
      - {activate: Heartless Hidetsugu, by: Alex}
      - resolve: all
      - expect: {players: {Bianca: {life: 10}}}
        shows: []
      - expect: {players: {Alex: {life: 8}}}
