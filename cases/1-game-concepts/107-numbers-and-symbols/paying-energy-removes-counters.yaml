format: 1
id: paying-energy-removes-counters
title: Paying two energy removes two of the player's energy counters, and one is not enough to pay again
rules:
  2026-04: ["107.14"]
players:
  - name: Alex
    counters: {energy: 3}
    battlefield: [Longtusk Cub]
  - name: Bianca
steps:
  - {activate: Longtusk Cub, by: Alex}
  - expect: {players: {Alex: {counters: {energy: 1}}}}
  - {activate: Longtusk Cub, by: Alex, refused: true}
  - resolve: all
  - expect: {cards: {Longtusk Cub: {power: 3}}}
