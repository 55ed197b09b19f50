format: 1
id: setting-overrides-a-newer-defining-ability
title: An older effect that sets power and toughness overrides a newer creature's own definition
rules:
  2026-04: ["613.4", "613.4a", "613.4b"]
players:
  - name: Alex
    hand: [Nightmare]
    battlefield: [6 Swamp, Godhead of Awe]
  - name: Bianca
steps:
  - {cast: Nightmare, by: Alex}
  - resolve: all
  - expect: {cards: {Nightmare: {power: 1, toughness: 1}}}
