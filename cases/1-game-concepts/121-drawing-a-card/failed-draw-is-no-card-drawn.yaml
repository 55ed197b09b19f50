format: 1
id: failed-draw-is-no-card-drawn
title: A draw from an empty library does not count as a card drawn this way
rules:
  2026-04: ["121.1", "121.4"]
notes: >-
  Alex tries to draw two and gets one, so he discards one. Platinum Angel keeps him in the game.
players:
  - name: Alex
    battlefield: [Platinum Angel, 2 Island, 2 Swamp]
    hand: [Ancient Excavation, Shock, Fog]
    library: [Forest]
  - name: Bianca
steps:
  - {cast: Ancient Excavation, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Shock]}]}
  - expect: {players: {Alex: {hand: [Fog, Forest]}}}
