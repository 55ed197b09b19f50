format: 1
id: explore-after-leaving
title: A creature that has left still explores for its last controller
rules:
  2026-04: ["701.44c"]
players:
  - name: Alex
    battlefield: [Merfolk Cave-Diver, Forest]
    hand: [{card: Cenote Scout, as: scout}]
    library: [Island, Grizzly Bears]
  - name: Bianca
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - {cast: scout, by: Alex}
  - resolve: top
  - {cast: Shock, by: Bianca, targets: [scout]}
  - resolve: all
  - expect:
      cards: {Island: {zone: hand}, Merfolk Cave-Diver: {power: 3}}
