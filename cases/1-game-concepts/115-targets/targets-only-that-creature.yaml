format: 1
id: targets-only-that-creature
title: Zada copies a spell that targets it alone, and not one with another target
rules:
  2026-04: ["115.9c"]
players:
  - name: Alex
    hand: [Giant Growth, Symbiosis]
    battlefield: [{card: "Zada, Hedron Grinder", as: zada}, Grizzly Bears, 2 Forest]
  - {name: Bianca}
branches:
  - name: only Zada
    steps:
      - {cast: Giant Growth, by: Alex, targets: [zada]}
      - resolve: all
      - expect: {cards: {zada: {power: 6}, Grizzly Bears: {power: 5}}}
  - name: another
    steps:
      - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
      - expect: {game: {stack: 1}}
  - name: both
    steps:
      - {cast: Symbiosis, by: Alex, targets: [zada, Grizzly Bears]}
      - expect: {game: {stack: 1}}
