format: 1
id: enchantment-is-cast-in-its-controllers-main-phase
title: An enchantment is cast only in its caster's main phase with an empty stack, and uses the stack
rules:
  2026-04: ["303.1"]
players:
  - name: Alex
    hand: [Glorious Anthem, Shock]
    battlefield: [3 Plains, Mountain]
  - name: Bianca
branches:
  - name: main-phase
    steps:
      - {cast: Glorious Anthem, by: Alex}
      - expect:
          cards: {Glorious Anthem: {zone: stack}}
  - name: in-response
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - {cast: Glorious Anthem, by: Alex, refused: true}
  - name: in-combat
    steps:
      - advance: begin-combat
      - {cast: Glorious Anthem, by: Alex, refused: true}
  - name: opponents-turn
    steps:
      - advance: {turn: Bianca, step: main-1}
      - {cast: Glorious Anthem, by: Alex, refused: true}
