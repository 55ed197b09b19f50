format: 1
id: granted-activated-ability-counts-when-it-resolves
title: An ability that a spell grants works out "its power" when the ability resolves, and not when the spell did
rules:
  2026-04: ["608.2h"]
players:
  - name: Alex
    hand: [Brawl, Giant Growth]
    battlefield: [Grizzly Bears, 5 Mountain, Forest]
  - name: Bianca
    battlefield: [Craw Wurm]
steps:
  - {cast: Brawl, by: Alex, pay: [5 Mountain]}
  - resolve: all
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Grizzly Bears, by: Alex, targets: [Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: graveyard}}}
