format: 1
id: explore-after-leaving
title: A creature that has left still explores for its last controller
rules:
  2026-04: ["701.44c"]
players:
  - name: Alex
    battlefield: [Wildgrowth Walker, 2 Forest]
    hand: [{card: Merfolk Branchwalker, as: scout}]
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
      cards: {Island: {zone: hand}}
      players: {Alex: {life: 23}}
