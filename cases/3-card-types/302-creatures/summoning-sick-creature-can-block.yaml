format: 1
id: summoning-sick-creature-can-block
title: A creature that has just entered can block
rules:
  2026-04: ["302.5", "509.1a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
    hand: [Ashcoat Bear]
    battlefield: [2 Forest]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {cast: Ashcoat Bear, by: Bianca}
  - resolve: all
  - {block: {Ashcoat Bear: Grizzly Bears}, by: Bianca}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 20}}
      cards: {Grizzly Bears: {zone: graveyard}}
