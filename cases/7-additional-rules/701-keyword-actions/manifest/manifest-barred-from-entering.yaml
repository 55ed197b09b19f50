format: 1
id: manifest-barred-from-entering
title: A card that can't enter as a face-down creature stays in the library
rules:
  2026-04: ["701.40f"]
players:
  - name: Alex
    battlefield: [2 Plains]
    hand: [Soul Summons]
    library: [Shock, Island]
  - name: Bianca
    battlefield: [Grafdigger's Cage]
steps:
  - {cast: Soul Summons, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {library: [Shock, Island]}}
      cards: {Soul Summons: {zone: graveyard}}
