format: 1
id: mill-takes-from-the-top
title: Milling moves the top cards to the graveyard
rules:
  2026-04: ["701.17a"]
players:
  - name: Alex
    battlefield: [Island]
    hand: [Tome Scour]
  - name: Bianca
    library: [5 Forest, Grizzly Bears]
steps:
  - {cast: Tome Scour, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {graveyard: 5, library: [Grizzly Bears]}}
