format: 1
id: restricted-mana-pays-no-other-cost
title: Mana for creature spells can't pay a special action's cost
rules:
  2026-04: ["106.6"]
players:
  - {name: Alex, battlefield: [Ancient Ziggurat, 4 Plains, {card: Exalted Angel, face_down: true}]}
  - {name: Bianca}
steps:
  - {tap_for_mana: Ancient Ziggurat, by: Alex, mana: W}
  - {special: Exalted Angel, by: Alex, pay: [3 Plains], refused: true}
  - {special: Exalted Angel, by: Alex, pay: [4 Plains]}
  - expect: {players: {Alex: {mana: W}}, cards: {Exalted Angel: {face_down: false}}}
