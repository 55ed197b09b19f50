format: 1
id: cycling-x-is-the-triggers-x
title: The X of the Flagship's trigger is the X paid to cycle it
rules:
  2026-04: ["107.3e"]
players:
  - {name: Alex, hand: [Valor's Flagship], battlefield: [6 Plains]}
  - {name: Bianca}
steps:
  - {activate: Valor's Flagship, by: Alex, ability: cycling, x: 3}
  - resolve: all
  - expect: {count: [{token: Pilot, is: 3}]}
