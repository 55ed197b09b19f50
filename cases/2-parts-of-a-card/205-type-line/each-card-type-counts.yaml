format: 1
id: each-card-type-counts
title: An artifact creature can be destroyed as an artifact or as a creature
rules:
  2026-04: ["205.2b"]
players:
  - name: Alex
    hand: [Shatter, Murder]
    battlefield: [Mountain, 2 Swamp]
  - name: Bianca
    battlefield: [Ornithopter]
branches:
  - name: artifact
    steps:
      - {cast: Shatter, by: Alex, targets: [Ornithopter]}
      - resolve: all
      - expect: {cards: {Ornithopter: {zone: graveyard}}}
  - name: creature
    steps:
      - {cast: Murder, by: Alex, targets: [Ornithopter]}
      - resolve: all
      - expect: {cards: {Ornithopter: {zone: graveyard}}}
