format: 1
id: teammate-is-not-an-opponent
title: In Two-Headed Giant a teammate cannot be targeted as an opponent, and either other player can
rules:
  2010-07: ["102.3"]
  2026-04: ["102.3"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dana]]}
players:
  - name: Alex
    hand: [Bribery]
    battlefield: [5 Island]
  - name: Bianca
  - name: Carissa
  - name: Dana
steps:
  - cast: Bribery
    by: Alex
    targets: [Bianca]
    refused: true
branches:
  - name: carissa
    steps:
      - cast: Bribery
        by: Alex
        targets: [Carissa]
      - expect:
          game: {stack: [Bribery]}
  - name: dana
    steps:
      - cast: Bribery
        by: Alex
        targets: [Dana]
      - expect:
          game: {stack: [Bribery]}
