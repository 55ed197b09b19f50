format: 1
id: adapt-ignores-other-counters
title: Adapt gives counters to a creature that has only other kinds
rules:
  2026-04: ["701.46a"]
players:
  - {name: Alex, battlefield: [{card: Sauroform Hybrid, counters: {-1/-1: 1}}, 6 Forest]}
  - {name: Bianca}
steps:
  - {activate: Sauroform Hybrid, by: Alex}
  - resolve: all
  - expect: {cards: {Sauroform Hybrid: {power: 5}}}
