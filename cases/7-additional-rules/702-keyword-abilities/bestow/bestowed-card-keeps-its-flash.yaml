format: 1
id: bestowed-card-keeps-its-flash
title: A card with flash and bestow may be cast bestowed in an opponent's turn
rules:
  2026-04: ["702.8a", "702.103a"]
game: {turn: Bianca}
players:
  - name: Alex
    hand: [Boon Satyr]
    battlefield: [Grizzly Bears, 5 Forest]
  - name: Bianca
steps:
  - {cast: Boon Satyr, by: Alex, using: bestow, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 6}}}
