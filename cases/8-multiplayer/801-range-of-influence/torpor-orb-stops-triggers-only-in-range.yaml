format: 1
id: torpor-orb-stops-triggers-only-in-range
title: Torpor Orb does not stop the trigger of a creature outside its controller's range
rules:
  2026-04: ["801.10"]
game: {range: 1}
players:
  - name: Alex
    hand: [Venerable Monk]
    battlefield: [3 Plains]
  - name: Bianca
  - name: Carissa
    battlefield: [Torpor Orb]
  - name: Donald
steps:
  - {cast: Venerable Monk, by: Alex}
  - resolve: all
branches:
  - name: out of range
    steps:
      - expect: {players: {Alex: {life: 22}}}
  - name: in range
    game: {range: 2}
    steps:
      - expect: {players: {Alex: {life: 20}}, cards: {Venerable Monk: {zone: battlefield}}}
