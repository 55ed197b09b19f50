format: 1
id: variable-bonus-is-fixed-on-resolution
title: Get a Leg Up does not shrink when a creature leaves afterwards
rules:
  2026-04: ["611.2d", "608.2h"]
players:
  - name: Alex
    hand: [Get a Leg Up, Unsummon]
    battlefield: [Forest, Island, Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - {cast: Get a Leg Up, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Unsummon, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 4, toughness: 4}}}
