format: 1
id: entering-costs-must-be-payable-together
title: A player at 3 life can pay for only one of two Breeding Pools that enter together
rules:
  2026-04: ["614.12b"]
players:
  - name: Alex
    life: 3
    hand: [Skyshroud Claim]
    battlefield: [4 Forest]
    library: [2 Breeding Pool, Island]
  - name: Bianca
steps:
  - {cast: Skyshroud Claim, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [2 Breeding Pool]}
      - {by: Alex, accept: true}
      - {by: Alex, accept: true, if_asked: true}
    shows: []
  - expect: {players: {Alex: {life: 1}}, count: [{name: Breeding Pool, tapped: true, is: 1}]}
