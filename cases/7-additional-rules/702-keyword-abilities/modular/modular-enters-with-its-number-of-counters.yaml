format: 1
id: modular-enters-with-its-number-of-counters
title: A creature with modular 2 enters with two +1/+1 counters
rules:
  2026-04: ["702.43a"]
players:
  - name: Alex
    hand: [Arcbound Prototype]
    battlefield: [2 Plains]
  - name: Bianca
steps:
  - {cast: Arcbound Prototype, by: Alex}
  - resolve: all
  - expect: {cards: {Arcbound Prototype: {zone: battlefield, counters: {+1/+1: 2}}}}
