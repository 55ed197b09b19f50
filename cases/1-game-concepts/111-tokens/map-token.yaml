format: 1
id: map-token
title: A Map is sacrificed with one mana to have a creature explore
rules:
  2026-04: ["111.10s"]
players:
  - name: Alex
    hand: [Spyglass Siren]
    battlefield: [2 Island]
    library: [Forest, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Spyglass Siren, by: Alex}
  - resolve: all
  - {activate: {token: Map}, by: Alex, targets: [Spyglass Siren]}
  - resolve: all
  - expect: {players: {Alex: {hand: [Forest]}}, count: [{token: Map, is: 0}]}
