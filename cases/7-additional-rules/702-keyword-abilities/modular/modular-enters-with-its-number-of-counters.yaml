format: 1
id: modular-enters-with-its-number-of-counters
title: A creature with modular 3 enters with three +1/+1 counters
rules:
  2026-04: ["702.43a"]
players:
  - name: Alex
    hand: [Arcbound Bruiser]
    battlefield: [5 Plains]
  - name: Bianca
steps:
  - {cast: Arcbound Bruiser, by: Alex}
  - resolve: all
  - expect: {cards: {Arcbound Bruiser: {zone: battlefield, counters: {+1/+1: 3}}}}
