format: 1
id: prowl-needs-a-shared-type
title: Prowl needs combat damage to a player from a creature that shares a type with the spell
rules:
  2026-04: ["702.76a"]
players:
  - {name: Alex, hand: [Latchkey Faerie], battlefield: [3 Island, Hill Giant, Scryb Sprites]}
  - {name: Bianca}
branches:
  - name: a Faerie hits
    steps:
      - {attack: {Scryb Sprites: Bianca}, by: Alex}
      - advance: main-2
      - {cast: Latchkey Faerie, by: Alex, using: prowl}
      - resolve: all
      - expect: {players: {Alex: {hand: 1}}, cards: {Latchkey Faerie: {zone: battlefield}}}
  - name: a Giant hits
    steps:
      - {attack: {Hill Giant: Bianca}, by: Alex}
      - advance: main-2
      - {cast: Latchkey Faerie, by: Alex, using: prowl, refused: true}
