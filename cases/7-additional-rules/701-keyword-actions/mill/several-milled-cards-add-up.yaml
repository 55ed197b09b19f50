format: 1
id: several-milled-cards-add-up
title: When milling one card becomes two, their mana values are added
rules:
  2026-04: ["701.17d"]
players:
  - name: Alex
    battlefield: [5 Island]
    hand: [Heed the Mists]
    library: [Grizzly Bears, Shock, 5 Forest]
  - name: Bianca
    battlefield: [Bruvac the Grandiloquent]
steps:
  - {cast: Heed the Mists, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {hand: 3}}
