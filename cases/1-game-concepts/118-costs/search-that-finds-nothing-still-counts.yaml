format: 1
id: search-that-finds-nothing-still-counts
title: Choosing to search with Elfhame Sanctuary skips the draw even if no land is found
rules:
  2026-04: ["118.12b"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Elfhame Sanctuary]
    library: [Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
branches:
  - name: searches
    steps:
      - resolve: all
        choices:
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, pick: [], if_asked: true}
      - advance: main-1
      - expect: {players: {Alex: {hand: 0}}}
  - name: does not search
    steps:
      - resolve: all
        choices:
          - {by: Alex, accept: false, if_asked: true}
          - {by: Alex, pick: [], if_asked: true}
      - advance: main-1
      - expect: {players: {Alex: {hand: [Grizzly Bears]}}}
