format: 1
id: melee-counts-opponents-attacked
title: Melee gives +1/+1 for each opponent who is attacked
rules:
  2026-04: ["702.121a"]
players:
  - {name: Alex, battlefield: [Wings of the Guard, Hill Giant]}
  - {name: Bianca}
  - {name: Carissa}
branches:
  - name: two
    steps:
      - {attack: {Wings of the Guard: Bianca, Hill Giant: Carissa}, by: Alex}
      - resolve: all
      - expect: {cards: {Wings of the Guard: {power: 3}}}
  - name: one
    steps:
      - {attack: {Wings of the Guard: Bianca, Hill Giant: Bianca}, by: Alex}
      - resolve: all
      - expect: {cards: {Wings of the Guard: {power: 2}}}
