format: 1
id: milled-card-is-found
title: An effect reads the mana value of the card that it milled, even one that went to exile
rules:
  2026-04: ["701.17c"]
players:
  - name: Alex
    battlefield: [5 Island]
    hand: [Heed the Mists]
    library: [Grizzly Bears, 5 Island]
  - name: Bianca
    battlefield: [Rest in Peace]
steps:
  - {cast: Heed the Mists, by: Alex}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {zone: exile}}
      players: {Alex: {hand: 2}}
