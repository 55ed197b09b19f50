format: 1
id: cycling-x-is-the-triggers-x
title: The X of Shark Typhoon's trigger is the X paid to cycle it
rules:
  2026-04: ["107.3e"]
players:
  - {name: Alex, hand: [Shark Typhoon], battlefield: [5 Island]}
  - {name: Bianca}
steps:
  - {activate: Shark Typhoon, by: Alex, x: 3}
  - resolve: all
  - expect: {count: [{token: Shark, power: 3, is: 1}]}
