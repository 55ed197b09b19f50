format: 1
id: returning-with-a-counter-is-putting-a-counter
title: Hardened Scales adds to the counter that a creature returns with by undying
rules:
  2026-04: ["122.6"]
players:
  - name: Alex
    battlefield: [Young Wolf, Hardened Scales, Mountain]
    hand: [Shock]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Young Wolf]}
  - resolve: all
  - expect: {cards: {Young Wolf: {zone: battlefield, counters: {+1/+1: 2}}}}
