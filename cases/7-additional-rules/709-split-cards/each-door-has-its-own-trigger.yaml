format: 1
id: each-door-has-its-own-trigger
title: Unlocking a door costs that door's cost, and triggers only that door's ability
rules:
  2026-04: ["709.5h", "709.5e"]
players:
  - {name: Alex, hand: [Grand Entryway], battlefield: [5 Plains, Hill Giant]}
  - {name: Bianca}
steps:
  - {cast: Grand Entryway, by: Alex, face: Grand Entryway}
  - resolve: all
  - expect: {count: [{token: Glimmer, is: 1}, {name: Plains, tapped: true, is: 2}]}
  - {special: Grand Entryway, by: Alex, using: unlock, face: Grand Entryway, refused: true}
  - special: Grand Entryway
    by: Alex
    using: unlock
    face: Elegant Rotunda
    choices:
      - {by: Alex, pick: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {power: 4}}, count: [{token: Glimmer, is: 1}, {name: Plains, tapped: true, is: 5}]}
