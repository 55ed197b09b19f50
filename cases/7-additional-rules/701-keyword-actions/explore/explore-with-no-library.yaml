format: 1
id: explore-with-no-library
title: A creature explores even with an empty library
rules:
  2026-04: ["701.44b"]
players:
  - name: Alex
    battlefield: [Merfolk Cave-Diver, Forest]
    hand: [{card: Cenote Scout, as: scout}]
    library: []
  - name: Bianca
steps:
  - {cast: scout, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: false, if_asked: true}
  - expect:
      cards: {Merfolk Cave-Diver: {power: 3}}
