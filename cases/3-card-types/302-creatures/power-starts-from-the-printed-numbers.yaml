format: 1
id: power-starts-from-the-printed-numbers
title: Continuous effects are added to a creature's printed power and toughness
rules:
  2026-04: ["302.4c"]
players:
  - name: Alex
    hand: [Giant Growth]
    battlefield: [Giant Spider, Glorious Anthem, Forest]
  - name: Bianca
steps:
  - {cast: Giant Growth, by: Alex, targets: [Giant Spider]}
  - resolve: all
  - expect:
      cards: {Giant Spider: {power: 6, toughness: 8}}
