format: 1
id: ascend-on-a-spell-comes-first
title: A sorcery with ascend gives the blessing before it asks for it
rules:
  2026-04: ["702.131a"]
players:
  - {name: Alex, hand: [Secrets of the Golden City, Forest], battlefield: [9 Island]}
  - {name: Bianca}
branches:
  - name: ten
    steps:
      - {play: Forest, by: Alex}
      - {cast: Secrets of the Golden City, by: Alex}
      - resolve: all
      - expect: {players: {Alex: {library: 17}}}
  - name: nine
    steps:
      - {cast: Secrets of the Golden City, by: Alex}
      - resolve: all
      - expect: {players: {Alex: {library: 18}}}
