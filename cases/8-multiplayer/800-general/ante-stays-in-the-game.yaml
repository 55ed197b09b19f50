format: 1
id: ante-stays-in-the-game
title: A card in the ante stays when its owner leaves
rules:
  2014-07: ["800.4j"]
  2026-04: ["800.4n"]
notes: >-
  The ante is the one zone from which a player's cards do not leave with them.
players:
  - {name: Alex, ante: [Shock]}
  - {name: Bianca, battlefield: [Hill Giant], ante: [Serra Angel]}
  - {name: Carissa, ante: [Fog]}
steps:
  - concede: Bianca
  - expect:
      cards:
        Serra Angel: {zone: ante, owner: Bianca}
        Hill Giant: {zone: gone}
