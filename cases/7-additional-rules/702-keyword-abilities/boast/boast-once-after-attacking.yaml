format: 1
id: boast-once-after-attacking
title: A creature boasts once a turn, and only after it has attacked itself
rules:
  2026-04: ["702.142a"]
players:
  - {name: Alex, battlefield: [6 Mountain, Fearless Pup, Hill Giant]}
  - {name: Bianca}
branches:
  - name: it attacks
    steps:
      - {activate: Fearless Pup, by: Alex, refused: true}
      - {attack: {Fearless Pup: Bianca}, by: Alex}
      - {activate: Fearless Pup, by: Alex}
      - resolve: all
      - {activate: Fearless Pup, by: Alex, refused: true}
      - expect: {cards: {Fearless Pup: {power: 3}}}
  - name: another attacks
    steps:
      - {attack: {Hill Giant: Bianca}, by: Alex}
      - {activate: Fearless Pup, by: Alex, refused: true}
