format: 1
id: excess-damage-to-a-planeswalker
title: Damage beyond a planeswalker's loyalty is excess, and damage equal to it is not
rules:
  2026-04: ["120.10"]
players:
  - {name: Alex, hand: [Lightning Bolt, Lava Axe], battlefield: ["Aegar, the Freezing Flame", 5 Mountain]}
  - {name: Bianca, battlefield: [Jace Beleren]}
branches:
  - name: equal
    steps:
      - {cast: Lightning Bolt, by: Alex, targets: [Jace Beleren]}
      - resolve: all
      - expect: {players: {Alex: {library: 20}}, cards: {Jace Beleren: {zone: graveyard}}}
  - name: beyond
    steps:
      - {cast: Lava Axe, by: Alex, targets: [Jace Beleren]}
      - resolve: all
      - expect: {players: {Alex: {library: 19}}}
