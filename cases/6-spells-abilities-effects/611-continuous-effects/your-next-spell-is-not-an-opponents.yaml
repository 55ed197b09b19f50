format: 1
id: your-next-spell-is-not-an-opponents
title: An opponent's spell neither gets nor uses up what Mistrise Village gives your next one
rules:
  2026-04: ["611.2f"]
players:
  - name: Alex
    battlefield: [Mistrise Village, 2 Forest, Island]
    hand: [Grizzly Bears]
  - name: Bianca
    battlefield: [2 Forest, 4 Island]
    hand: [Ashcoat Bear, Essence Scatter, Counterspell]
steps:
  - {activate: Mistrise Village, by: Alex, pay: [Alex's Island]}
  - resolve: all
  - {cast: Ashcoat Bear, by: Bianca, pay: [2 Bianca's Forest]}
  - {cast: Essence Scatter, by: Bianca, targets: [Ashcoat Bear]}
  - resolve: all
  - {cast: Grizzly Bears, by: Alex}
  - {cast: Counterspell, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Ashcoat Bear: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}}
