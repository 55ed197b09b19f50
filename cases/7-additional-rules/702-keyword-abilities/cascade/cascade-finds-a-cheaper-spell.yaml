format: 1
id: cascade-finds-a-cheaper-spell
title: Cascade skips lands and cards of equal value, and casts the first cheaper card for nothing
rules:
  2026-04: ["702.85a"]
players:
  - name: Alex
    battlefield: [2 Mountain, 2 Forest]
    hand: [Bloodbraid Elf]
    library: [Island, Hill Giant, Grizzly Bears, Shock]
  - name: Bianca
steps:
  - {cast: Bloodbraid Elf, by: Alex}
branches:
  - name: cast
    steps:
      - resolve: top
        choices:
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, cast: Grizzly Bears}
      - expect:
          game: {stack: [Grizzly Bears, Bloodbraid Elf]}
          players: {Alex: {library: 3, exile: 0}}
  - name: declined
    steps:
      - resolve: all
        choices:
          - {by: Alex, accept: false}
      - expect:
          cards: {Grizzly Bears: {zone: library}}
          players: {Alex: {library: 4, exile: 0}}
