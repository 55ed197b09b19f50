format: 1
id: one-legal-mode-can-be-chosen-three-times
title: A spell that allows repeats can be cast when only one of its modes is legal
rules:
  2026-04: ["700.2d"]
players:
  - name: Alex
    battlefield: [5 Island]
    hand: [Mystic Confluence]
  - name: Bianca
steps:
  - {cast: Mystic Confluence, by: Alex, modes: [3, 3], refused: true}
  - {cast: Mystic Confluence, by: Alex, modes: [3, 3, 3]}
  - resolve: all
  - expect: {players: {Alex: {hand: 3}}}
