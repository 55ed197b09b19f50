format: 1
id: creature-is-cast-in-its-controllers-main-phase
title: A creature is cast only in its caster's main phase with an empty stack, and uses the stack
rules:
  2026-04: ["302.1"]
players:
  - name: Alex
    hand: [Grizzly Bears, Shock]
    battlefield: [2 Forest, Mountain]
  - name: Bianca
branches:
  - name: main-phase
    steps:
      - {cast: Grizzly Bears, by: Alex}
      - expect:
          cards: {Grizzly Bears: {zone: stack}}
  - name: in-response
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - {cast: Grizzly Bears, by: Alex, refused: true}
  - name: in-combat
    steps:
      - advance: begin-combat
      - {cast: Grizzly Bears, by: Alex, refused: true}
  - name: opponents-turn
    steps:
      - advance: {turn: Bianca, step: main-1}
      - {cast: Grizzly Bears, by: Alex, refused: true}
