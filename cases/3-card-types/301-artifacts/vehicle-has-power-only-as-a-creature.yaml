format: 1
id: vehicle-has-power-only-as-a-creature
title: A Vehicle has no power or toughness until it is crewed, and then has its printed ones as modified
rules:
  2026-04: ["301.7a", "301.7b"]
players:
  - name: Alex
    battlefield: [Sky Skiff, Grizzly Bears, Glorious Anthem]
  - name: Bianca
steps:
  - expect:
      cards: {Sky Skiff: {power: null, toughness: null}}
  - activate: Sky Skiff
    by: Alex
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
  - resolve: all
  - expect:
      cards: {Sky Skiff: {power: 3, toughness: 4}}
