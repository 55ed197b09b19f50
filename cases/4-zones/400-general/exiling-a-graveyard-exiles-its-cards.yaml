format: 1
id: exiling-a-graveyard-exiles-its-cards
title: Exiling a graveyard exiles every card in it, and later cards still go there
rules:
  2026-04: ["400.12", "406.2"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Tormod's Crypt, Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears]
    graveyard: [Hill Giant, Forest]
steps:
  - {activate: Tormod's Crypt, by: Alex, targets: [Bianca]}
  - resolve: all
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      players: {Bianca: {exile: [Hill Giant, Forest], graveyard: [Grizzly Bears]}}
