format: 1
id: crewing-triggers-the-crew
title: A creature crews a Vehicle by being tapped for its cost
rules:
  2026-04: ["702.122b"]
players:
  - name: Alex
    battlefield: [Sky Skiff, Veteran Motorist]
  - name: Bianca
steps:
  - activate: Sky Skiff
    by: Alex
    choices:
      - {by: Alex, pick: [Veteran Motorist], if_asked: true}
  - expect: {game: {stack: 2}}
  - resolve: all
  - expect:
      cards: {Sky Skiff: {power: 3, toughness: 4}}
