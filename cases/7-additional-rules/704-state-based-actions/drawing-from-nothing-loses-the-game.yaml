format: 1
id: drawing-from-nothing-loses-the-game
title: "Drawing the last card is safe, and trying to draw one more loses"
rules:
  2026-04: ["704.5b"]
players:
  - name: Alex
    hand: [Divination, Tidings]
    battlefield: [5 Island]
    library: [2 Forest]
  - name: Bianca
branches:
  - name: exactly enough
    steps:
      - {cast: Divination, by: Alex}
      - resolve: all
      - expect: {players: {Alex: {library: 0, status: playing}}}
  - name: too few
    steps:
      - {cast: Tidings, by: Alex}
      - resolve: all
      - expect: {players: {Alex: {status: lost}}}
