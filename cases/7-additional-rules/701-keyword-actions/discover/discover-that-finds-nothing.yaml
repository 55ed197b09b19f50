format: 1
id: discover-that-finds-nothing
title: A player has discovered even when no card fitted
rules:
  2026-04: ["701.57b"]
players:
  - name: Alex
    battlefield: [Curator of Sun's Creation, Primordial Gnawer, Mountain]
    hand: [Shock]
    library: [Island, Forest]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Primordial Gnawer]}
  - resolve: top
  - resolve: top
  - expect:
      game: {stack: [Curator of Sun's Creation]}
      players: {Alex: {library: 2}}
