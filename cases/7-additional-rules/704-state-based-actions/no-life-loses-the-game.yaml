format: 1
id: no-life-loses-the-game
title: "A player loses at 0 life or less, but not at 1"
rules:
  2026-04: ["704.5a"]
players:
  - name: Alex
    hand: [Shock, Lightning Bolt, Lava Axe]
    battlefield: [5 Mountain]
  - name: Bianca
    life: 3
branches:
  - name: one
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {life: 1, status: playing}}}
  - name: zero
    steps:
      - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {status: lost}}}
  - name: below zero
    steps:
      - {cast: Lava Axe, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {status: lost}}}
