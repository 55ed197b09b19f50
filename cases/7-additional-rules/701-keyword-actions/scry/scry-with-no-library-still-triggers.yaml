format: 1
id: scry-with-no-library-still-triggers
title: Scrying with an empty library still counts as scrying
rules:
  2026-04: ["701.22d"]
players:
  - name: Alex
    battlefield: [Chance-Met Elves, 2 Mountain]
    hand: [Magma Jet]
    library: []
  - name: Bianca
steps:
  - {cast: Magma Jet, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      cards: {Chance-Met Elves: {power: 4, toughness: 3}}
