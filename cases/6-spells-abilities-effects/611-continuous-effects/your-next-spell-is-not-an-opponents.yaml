format: 1
id: your-next-spell-is-not-an-opponents
title: An opponent's creature spell neither gets nor uses up what Insist gives your next one
rules:
  2026-04: ["611.2f"]
players:
  - name: Alex
    battlefield: [3 Forest, 2 Island]
    hand: [Insist, Grizzly Bears, Essence Scatter]
  - name: Bianca
    battlefield: [2 Forest, 2 Island]
    hand: [Ashcoat Bear, Counterspell]
steps:
  - {cast: Insist, by: Alex, pay: [1 Alex's Forest]}
  - resolve: all
  - {cast: Ashcoat Bear, by: Bianca, pay: [2 Bianca's Forest]}
  - {cast: Essence Scatter, by: Alex, targets: [Ashcoat Bear], pay: [2 Alex's Island]}
  - resolve: all
  - {cast: Grizzly Bears, by: Alex}
  - {cast: Counterspell, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Ashcoat Bear: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}}
