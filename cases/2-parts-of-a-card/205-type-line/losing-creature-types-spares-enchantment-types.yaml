format: 1
id: losing-creature-types-spares-enchantment-types
title: Shrine is an enchantment type, so a Shrine creature that becomes a Frog keeps it
rules:
  2026-04: ["205.3h"]
players:
  - name: Alex
    hand: [Turn to Frog]
    battlefield: [2 Island, Go-Shintai of Shared Purpose]
  - name: Bianca
steps:
  - {cast: Turn to Frog, by: Alex, targets: [Go-Shintai of Shared Purpose]}
  - resolve: all
  - expect: {cards: {Go-Shintai of Shared Purpose: {subtypes: [Shrine, Frog]}}}
