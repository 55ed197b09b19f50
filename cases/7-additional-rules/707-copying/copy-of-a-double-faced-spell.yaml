format: 1
id: copy-of-a-double-faced-spell
title: The token from a copied Delver of Secrets spell can transform
rules:
  2026-04: ["707.10g"]
players:
  - name: Alex
    hand: [Delver of Secrets, Double Major, Moonmist]
    battlefield: [2 Island, 3 Forest]
  - name: Bianca
steps:
  - {cast: Delver of Secrets, by: Alex}
  - {cast: Double Major, by: Alex, targets: [Delver of Secrets]}
  - resolve: all
  - {cast: Moonmist, by: Alex}
  - resolve: all
  - expect: {count: [{name: Insectile Aberration, is: 2}]}
