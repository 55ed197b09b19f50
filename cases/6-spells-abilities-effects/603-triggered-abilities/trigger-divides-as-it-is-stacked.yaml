format: 1
id: trigger-divides-as-it-is-stacked
title: A trigger's counters are divided as it goes on the stack, with at least 1 for each target
rules:
  2026-04: ["603.3d"]
players:
  - {name: Alex, hand: [Wurmskin Forger], battlefield: [7 Forest]}
  - {name: Bianca, battlefield: [Hill Giant, Wall of Stone, Craw Wurm]}
steps:
  - {cast: Wurmskin Forger, by: Alex}
branches:
  - name: uneven
    steps:
      - resolve: top
        choices:
          - {by: Alex, pick: [Hill Giant, Craw Wurm]}
          - {by: Alex, assign: {Hill Giant: 3}, refused: true}
          - {by: Alex, assign: {Hill Giant: 2, Craw Wurm: 1}}
      - resolve: all
      - expect: {cards: {Hill Giant: {counters: {+1/+1: 2}}, Craw Wurm: {counters: {+1/+1: 1}}}}
  - name: one each
    steps:
      - resolve: top
        choices:
          - {by: Alex, pick: [Hill Giant, Wall of Stone, Craw Wurm]}
          - {by: Alex, assign: {Hill Giant: 1, Wall of Stone: 1, Craw Wurm: 1}, if_asked: true}
      - resolve: all
      - expect:
          cards: {Hill Giant: {counters: {+1/+1: 1}}, Wall of Stone: {counters: {+1/+1: 1}}, Craw Wurm: {counters: {+1/+1: 1}}}
  - name: one target
    steps:
      - resolve: top
        choices:
          - {by: Alex, pick: [Craw Wurm]}
          - {by: Alex, assign: {Craw Wurm: 3}, if_asked: true}
      - resolve: all
      - expect: {cards: {Craw Wurm: {counters: {+1/+1: 3}}}}
