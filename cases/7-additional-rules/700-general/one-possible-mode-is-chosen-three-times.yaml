format: 1
id: one-possible-mode-is-chosen-three-times
title: A spell that may repeat modes can be cast when only one of them has its targets
rules:
  2026-04: ["700.2d", "601.2b"]
players:
  - name: Alex
    battlefield: [5 Island]
    hand: [Mystic Confluence]
  - name: Bianca
steps:
  - {cast: Mystic Confluence, by: Alex, modes: [3, 3, 3]}
  - resolve: all
  - expect: {players: {Alex: {hand: 3}}}
