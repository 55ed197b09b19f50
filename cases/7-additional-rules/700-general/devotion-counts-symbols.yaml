format: 1
id: devotion-counts-symbols
title: Devotion counts the coloured symbols of your own permanents
rules:
  2026-04: ["700.5"]
players:
  - name: Alex
    battlefield: [Black Knight, Grizzly Bears, 5 Swamp]
    hand: [Gray Merchant of Asphodel, Murder]
  - name: Bianca
    battlefield: [Scathe Zombies]
steps:
  - {cast: Gray Merchant of Asphodel, by: Alex}
  - resolve: all
  - expect:
      players: {Bianca: {life: 16}, Alex: {life: 24}}
