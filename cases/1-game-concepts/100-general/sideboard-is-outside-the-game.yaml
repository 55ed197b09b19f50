format: 1
id: sideboard-is-outside-the-game
title: Ring of Ma'rûf takes a card from its player's sideboard, which is outside the game
rules:
  2010-07: ["100.4", "400.10a"]
  2026-04: ["100.4", "400.11a"]
players:
  - name: Alex
    hand: [Elvish Visionary]
    battlefield: [Ring of Ma'rûf, 7 Forest]
    sideboard: [Shock, Fog]
  - name: Bianca
steps:
  - activate: Ring of Ma'rûf
    by: Alex
  - resolve: all
  - cast: Elvish Visionary
    by: Alex
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Shock]}
  - expect:
      players:
        Alex: {hand: [Shock], sideboard: [Fog]}
