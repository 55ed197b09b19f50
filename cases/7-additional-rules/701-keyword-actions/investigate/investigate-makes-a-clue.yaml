format: 1
id: investigate-makes-a-clue
title: Investigating creates a Clue
rules:
  2026-04: ["701.16a"]
players:
  - name: Alex
    battlefield: [Plains]
    hand: [Thraben Inspector]
  - name: Bianca
steps:
  - {cast: Thraben Inspector, by: Alex}
  - resolve: all
  - expect:
      count: [{token: Clue, is: 1, types: [Artifact], controller: Alex}]
