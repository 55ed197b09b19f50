format: 1
id: devotion-counts-only-your-permanents
title: Devotion counts the symbols of that colour on its player's own permanents
rules:
  2026-04: ["700.5"]
players:
  - {name: Alex, hand: [Gray Merchant of Asphodel], battlefield: [5 Swamp, Black Knight, Hill Giant]}
  - {name: Bianca, battlefield: [Hypnotic Specter]}
steps:
  - {cast: Gray Merchant of Asphodel, by: Alex}
  - resolve: all
  - expect: {players: {Bianca: {life: 16}}}
