format: 1
id: colour-applies-before-ability-removal
title: Humility takes away Transguild Courier's ability too late to take away its colours
rules:
  2026-04: ["613.1e"]
players:
  - name: Alex
    hand: [Humility]
    battlefield: [4 Plains, Transguild Courier]
  - name: Bianca
steps:
  - {cast: Humility, by: Alex}
  - resolve: all
  - expect: {cards: {Transguild Courier: {power: 1, toughness: 1, colors: [white, blue, black, red, green]}}}
