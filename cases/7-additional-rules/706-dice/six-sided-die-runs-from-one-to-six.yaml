format: 1
id: six-sided-die-runs-from-one-to-six
title: A six-sided die can show 1 or 6, and not 7
rules:
  2026-04: ["706.1a"]
players:
  - name: Alex
    battlefield: [Llanowar Elves, 2 Forest]
    hand: [Growth Spurt]
  - name: Bianca
steps:
  - {cast: Growth Spurt, by: Alex, targets: [Llanowar Elves]}
branches:
  - name: one
    steps:
      - {resolve: all, choices: [{by: Alex, die: 1}]}
      - expect: {cards: {Llanowar Elves: {power: 2}}}
  - name: six
    steps:
      - {resolve: all, choices: [{by: Alex, die: 7, refused: true}, {by: Alex, die: 6}]}
      - expect: {cards: {Llanowar Elves: {power: 7}}}
