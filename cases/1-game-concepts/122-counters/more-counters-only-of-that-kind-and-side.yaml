format: 1
id: more-counters-only-of-that-kind-and-side
title: Hardened Scales adds only to +1/+1 counters on its controller's creatures
rules:
  2026-04: ["122.6"]
players:
  - {name: Alex, hand: [Battlegrowth, Scar], battlefield: [Hardened Scales, Forest, Swamp, Hill Giant]}
  - {name: Bianca, battlefield: [Craw Wurm]}
branches:
  - name: own
    steps:
      - {cast: Battlegrowth, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect: {cards: {Hill Giant: {counters: {+1/+1: 2}}}}
  - name: theirs
    steps:
      - {cast: Battlegrowth, by: Alex, targets: [Craw Wurm]}
      - resolve: all
      - expect: {cards: {Craw Wurm: {counters: {+1/+1: 1}}}}
  - name: another kind
    steps:
      - {cast: Scar, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect: {cards: {Hill Giant: {counters: {-1/-1: 1}}}}
