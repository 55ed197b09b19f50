format: 1
id: discover-that-finds-nothing
title: A player has discovered even when no card fitted
rules:
  2026-04: ["701.57b"]
players:
  - name: Alex
    battlefield: ["Val, Marooned Surveyor", Primordial Gnawer, Mountain]
    hand: [Shock]
    library: [Island, Forest]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Primordial Gnawer]}
  - resolve: all
  - expect:
      players: {Bianca: {life: 18}, Alex: {life: 22, library: 2}}
