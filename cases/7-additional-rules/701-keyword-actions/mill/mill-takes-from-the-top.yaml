format: 1
id: mill-takes-from-the-top
title: Milling moves the top cards to the graveyard
rules:
  2026-04: ["701.17a"]
players:
  - name: Alex
    battlefield: [Millstone, 2 Island]
  - name: Bianca
    library: [2 Forest, Grizzly Bears]
steps:
  - {activate: Millstone, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {graveyard: 2, library: [Grizzly Bears]}}
