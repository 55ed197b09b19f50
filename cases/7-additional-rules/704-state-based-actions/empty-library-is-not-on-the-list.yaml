format: 1
id: empty-library-is-not-on-the-list
title: A player with an empty library plays on, and loses only on trying to draw from it
rules:
  2008-10: ["420.1"]
  2026-04: ["704.1"]
players:
  - name: Alex
    hand: [Divination]
    battlefield: [3 Island]
    library: [2 Forest]
  - name: Bianca
steps:
  - cast: Divination
    by: Alex
  - resolve: all
  - advance: {turn: Alex, step: upkeep}
  - expect:
      players:
        Alex: {library: 0, status: playing}
  - pass: Alex
  - pass: Bianca
  - expect:
      players:
        Alex: {status: lost}
