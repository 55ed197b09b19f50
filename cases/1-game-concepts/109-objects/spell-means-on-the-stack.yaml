format: 1
id: spell-means-on-the-stack
title: Essence Scatter can target a creature on the stack but not one on the battlefield
rules:
  2026-04: ["109.2b"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [2 Forest, Hill Giant]
  - name: Bianca
    hand: [Essence Scatter]
    battlefield: [2 Island]
steps:
  - {cast: Grizzly Bears, by: Alex}
  - {cast: Essence Scatter, by: Bianca, targets: [Hill Giant], refused: true}
  - {cast: Essence Scatter, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
