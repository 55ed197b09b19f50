format: 1
id: losing-creature-types-spares-artifact-types
title: Equipment is an artifact type, so an Equipment creature that becomes a Frog keeps it
rules:
  2026-04: ["205.3g"]
players:
  - name: Alex
    hand: [Turn to Frog]
    battlefield: [2 Island, Rabbit Battery]
  - name: Bianca
steps:
  - {cast: Turn to Frog, by: Alex, targets: [Rabbit Battery]}
  - resolve: all
  - expect: {cards: {Rabbit Battery: {subtypes: [Equipment, Frog]}}}
