format: 1
id: permanent-knows-how-its-spell-was-paid
title: Kavu Titan enters with counters only if its spell was kicked
rules:
  2026-04: ["400.7d"]
players:
  - name: Alex
    hand: [Kavu Titan]
    battlefield: [5 Forest]
  - name: Bianca
branches:
  - name: kicked
    steps:
      - cast: Kavu Titan
        by: Alex
        choices:
          - {by: Alex, accept: true}
      - resolve: all
      - expect:
          cards: {Kavu Titan: {power: 5}}
  - name: not-kicked
    steps:
      - cast: Kavu Titan
        by: Alex
        choices:
          - {by: Alex, accept: false}
      - resolve: all
      - expect:
          cards: {Kavu Titan: {power: 2}}
