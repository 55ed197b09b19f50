format: 1
id: pyroclasm-unequal-ranges
title: Pyroclasm goes by its caster's range, not by those of the creatures' controllers
rules:
  2014-07: ["801.10"]
  2026-04: ["801.10"]
notes: >-
  Alex and Carissa sit two seats apart, and only his range is 2. His Pyroclasm kills her Bear. Hers
  cannot reach his Angel.
game: {range: 1}
players:
  - name: Alex
    range: 2
    hand: [Pyroclasm]
    battlefield: [2 Mountain, Serra Angel]
  - name: Dana
  - name: Eli
  - name: Fay
  - name: Carissa
    hand: [Pyroclasm]
    battlefield: [2 Mountain, Runeclaw Bear]
  - name: Rob
branches:
  - name: longer-range-casts
    steps:
      - cast: Alex's Pyroclasm
        by: Alex
      - resolve: all
      - expect:
          cards:
            Runeclaw Bear: {zone: graveyard}
            Serra Angel: {damage: 2}
  - name: shorter-range-casts
    game: {turn: Carissa}
    steps:
      - cast: Carissa's Pyroclasm
        by: Carissa
      - resolve: all
      - expect:
          cards:
            Runeclaw Bear: {zone: graveyard}
            Serra Angel: {damage: 0}
