format: 1
id: trigger-divides-as-it-is-stacked
title: A trigger's damage is divided as it goes on the stack, with at least 1 for each target
rules:
  2026-04: ["603.3d"]
players:
  - {name: Alex, battlefield: [Inferno Titan]}
  - {name: Bianca, battlefield: [Hill Giant, Wall of Stone, Craw Wurm]}
branches:
  - name: uneven
    steps:
      - attack: {Inferno Titan: Bianca}
        by: Alex
        choices:
          - {by: Alex, pick: [Hill Giant, Bianca]}
          - {by: Alex, assign: {Hill Giant: 3}, refused: true}
          - {by: Alex, assign: {Hill Giant: 2, Bianca: 1}}
      - resolve: all
      - expect: {players: {Bianca: {life: 19}}, cards: {Hill Giant: {damage: 2}}}
  - name: one each
    steps:
      - attack: {Inferno Titan: Bianca}
        by: Alex
        choices:
          - {by: Alex, pick: [Hill Giant, Wall of Stone, Bianca]}
          - {by: Alex, assign: {Hill Giant: 1, Wall of Stone: 1, Bianca: 1}, if_asked: true}
      - resolve: all
      - expect: {players: {Bianca: {life: 19}}, cards: {Hill Giant: {damage: 1}, Wall of Stone: {damage: 1}}}
  - name: one target
    steps:
      - attack: {Inferno Titan: Bianca}
        by: Alex
        choices:
          - {by: Alex, pick: [Bianca]}
          - {by: Alex, assign: {Bianca: 3}, if_asked: true}
      - resolve: all
      - expect: {players: {Bianca: {life: 17}}}
