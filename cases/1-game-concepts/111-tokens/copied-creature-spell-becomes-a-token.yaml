format: 1
id: copied-creature-spell-becomes-a-token
title: A copy of a creature spell becomes a token without being created, so Parallel Lives does not double it
rules:
  2026-04: ["111.13"]
players:
  - name: Alex
    hand: [Grizzly Bears, Double Major]
    battlefield: [3 Forest, Island, Parallel Lives]
  - name: Bianca
steps:
  - {cast: Grizzly Bears, by: Alex, pay: [2 Forest]}
  - {cast: Double Major, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {count: [{token: Bear, is: 1}, {name: Grizzly Bears, is: 2}]}
