format: 1
id: search-for-a-quality-may-fail
title: A search of the library for a basic land may find nothing although one is there
rules:
  2026-04: ["701.23b"]
players:
  - name: Alex
    battlefield: [2 Forest]
    hand: [Rampant Growth]
    library: [Grizzly Bears, Island]
  - name: Bianca
steps:
  - {cast: Rampant Growth, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: []}
  - expect:
      cards: {Island: {zone: library}, Rampant Growth: {zone: graveyard}}
