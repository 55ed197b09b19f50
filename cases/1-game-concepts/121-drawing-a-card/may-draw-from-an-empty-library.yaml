format: 1
id: may-draw-from-an-empty-library
title: A player may choose an optional draw with an empty library, and loses for it
rules:
  2026-04: ["121.3"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    battlefield: [Aven Fisher]
    library: []
steps:
  - {cast: Shock, by: Alex, targets: [Aven Fisher]}
branches:
  - name: draws
    steps:
      - resolve: all
        choices:
          - {by: Bianca, accept: true}
      - expect: {players: {Bianca: {status: lost}}}
  - name: declines
    steps:
      - resolve: all
        choices:
          - {by: Bianca, accept: false}
      - expect: {players: {Bianca: {status: playing}}}
