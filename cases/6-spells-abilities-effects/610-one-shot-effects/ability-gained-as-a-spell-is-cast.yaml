format: 1
id: ability-gained-as-a-spell-is-cast
title: Zinnia gives a creature spell offspring in time for its cost to be paid
rules:
  2026-04: ["610.5"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: ["Zinnia, Valley's Voice", 4 Forest]
  - name: Bianca
steps:
  - {cast: Grizzly Bears, by: Alex, choices: [{by: Alex, accept: true}]}
  - resolve: all
  - expect: {count: [{token: Bear, power: 1, toughness: 1, is: 1}]}
