format: 1
id: targets-only-that-creature
title: Mirrorwing Dragon copies a spell that targets it alone, and not one with another target
rules:
  2026-04: ["115.9c"]
players:
  - name: Alex
    hand: [Giant Growth, Symbiosis]
    battlefield: [Mirrorwing Dragon, Grizzly Bears, 2 Forest]
  - {name: Bianca}
branches:
  - name: only Zada
    steps:
      - {cast: Giant Growth, by: Alex, targets: [Mirrorwing Dragon]}
      - resolve: all
      - expect: {cards: {Mirrorwing Dragon: {power: 7}, Grizzly Bears: {power: 5}}}
  - name: another
    steps:
      - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
      - expect: {game: {stack: 1}}
  - name: both
    steps:
      - {cast: Symbiosis, by: Alex, targets: [Mirrorwing Dragon, Grizzly Bears]}
      - expect: {game: {stack: 1}}
