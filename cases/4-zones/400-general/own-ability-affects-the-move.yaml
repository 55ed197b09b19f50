format: 1
id: own-ability-affects-the-move
title: A card's own replacement effect applies as it is milled from the library
rules:
  2026-04: ["400.6"]
players:
  - name: Alex
    battlefield: [Millstone, 2 Island]
  - name: Bianca
    library: [Darksteel Colossus, Grizzly Bears]
steps:
  - {activate: Millstone, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {library: [Darksteel Colossus], graveyard: [Grizzly Bears]}}
