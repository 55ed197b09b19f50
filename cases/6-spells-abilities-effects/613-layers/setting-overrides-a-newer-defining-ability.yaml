format: 1
id: setting-overrides-a-newer-defining-ability
title: An older effect that sets toughness overrides a newer creature's own definition
rules:
  2026-04: ["613.4", "613.4a", "613.4b"]
players:
  - name: Alex
    hand: [Nightmare]
    battlefield: [6 Swamp]
  - name: Bianca
    battlefield: ["Maha, Its Feathers Night"]
steps:
  - {cast: Nightmare, by: Alex}
  - resolve: all
  - expect: {cards: {Nightmare: {power: 6, toughness: 1}}}
