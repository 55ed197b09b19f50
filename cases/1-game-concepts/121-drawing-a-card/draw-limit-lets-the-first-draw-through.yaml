format: 1
id: draw-limit-lets-the-first-draw-through
title: Under Spirit of the Labyrinth, an instruction to draw two draws one card for a player who has not drawn this turn
rules:
  2026-04: ["121.2b"]
players:
  - name: Alex
    hand: [Inspiration]
    battlefield: [4 Island, Spirit of the Labyrinth]
  - name: Bianca
steps:
  - {cast: Inspiration, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {hand: 1}}}
