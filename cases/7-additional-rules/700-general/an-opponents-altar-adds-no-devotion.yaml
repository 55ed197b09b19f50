format: 1
id: an-opponents-altar-adds-no-devotion
title: Altar of the Pantheon increases only its own controller's devotion
rules:
  2026-04: ["700.5a", "700.5"]
players:
  - name: Alex
    battlefield: [5 Swamp]
    hand: [Gray Merchant of Asphodel]
  - name: Bianca
    battlefield: [Altar of the Pantheon]
steps:
  - {cast: Gray Merchant of Asphodel, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 22}, Bianca: {life: 18}}}
