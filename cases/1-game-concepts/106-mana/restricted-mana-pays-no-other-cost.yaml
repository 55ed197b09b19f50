format: 1
id: restricted-mana-pays-no-other-cost
title: Mana for creature spells can't pay a special action's cost
rules:
  2026-04: ["106.6"]
players:
  - {name: Alex, battlefield: [Somberwald Sage, 4 Plains, {card: Exalted Angel, face_down: true}]}
  - {name: Bianca}
steps:
  - {tap_for_mana: Somberwald Sage, by: Alex, mana: WWW}
  - {special: Exalted Angel, by: Alex, pay: [3 Plains], refused: true}
  - {special: Exalted Angel, by: Alex, pay: [4 Plains]}
  - expect: {players: {Alex: {mana: WWW}}, cards: {Exalted Angel: {face_down: false}}}
