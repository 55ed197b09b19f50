format: 1
id: artifact-is-cast-in-its-controllers-main-phase
title: An artifact is cast only in its caster's main phase with an empty stack, and uses the stack
rules:
  2026-04: ["301.1"]
players:
  - name: Alex
    hand: [Millstone, Shock]
    battlefield: [2 Plains, Mountain]
  - name: Bianca
branches:
  - name: main-phase
    steps:
      - {cast: Millstone, by: Alex}
      - expect:
          cards: {Millstone: {zone: stack}}
  - name: in-response
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - {cast: Millstone, by: Alex, refused: true}
  - name: in-combat
    steps:
      - advance: begin-combat
      - {cast: Millstone, by: Alex, refused: true}
  - name: opponents-turn
    steps:
      - advance: {turn: Bianca, step: main-1}
      - {cast: Millstone, by: Alex, refused: true}
