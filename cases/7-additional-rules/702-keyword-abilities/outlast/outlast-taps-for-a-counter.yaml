format: 1
id: outlast-taps-for-a-counter
title: Outlast taps the creature for a +1/+1 counter, and only as a sorcery
rules:
  2026-04: ["702.107a"]
players:
  - {name: Alex, battlefield: [2 Swamp, Disowned Ancestor]}
  - {name: Bianca}
branches:
  - name: main phase
    steps:
      - {activate: Disowned Ancestor, by: Alex}
      - resolve: all
      - expect: {cards: {Disowned Ancestor: {power: 1, tapped: true}}}
  - name: end step
    steps:
      - advance: end
      - {activate: Disowned Ancestor, by: Alex, refused: true}
