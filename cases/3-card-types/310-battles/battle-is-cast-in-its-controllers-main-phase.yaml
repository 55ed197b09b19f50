format: 1
id: battle-is-cast-in-its-controllers-main-phase
title: A battle is cast only in its caster's main phase with an empty stack, and uses the stack
rules:
  2026-04: ["310.1"]
players:
  - name: Alex
    hand: [Invasion of Dominaria, Shock]
    battlefield: [3 Plains, Mountain]
  - name: Bianca
branches:
  - name: main-phase
    steps:
      - {cast: Invasion of Dominaria, by: Alex}
      - expect:
          cards: {Invasion of Dominaria: {zone: stack}}
  - name: in-response
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - {cast: Invasion of Dominaria, by: Alex, refused: true}
  - name: in-combat
    steps:
      - advance: begin-combat
      - {cast: Invasion of Dominaria, by: Alex, refused: true}
  - name: opponents-turn
    steps:
      - advance: {turn: Bianca, step: main-1}
      - {cast: Invasion of Dominaria, by: Alex, refused: true}
