format: 1
id: explore-with-no-library
title: A creature explores even with an empty library
rules:
  2026-04: ["701.44b"]
players:
  - name: Alex
    battlefield: [Wildgrowth Walker, 2 Forest]
    hand: [{card: Merfolk Branchwalker, as: scout}]
    library: []
  - name: Bianca
steps:
  - {cast: scout, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: false, if_asked: true}
  - expect:
      players: {Alex: {life: 23}}
