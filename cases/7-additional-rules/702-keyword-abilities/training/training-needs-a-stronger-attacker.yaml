format: 1
id: training-needs-a-stronger-attacker
title: Training gives a counter only beside an attacker with greater power
rules:
  2026-04: ["702.149a"]
players:
  - {name: Alex, battlefield: [Gryff Rider, Grizzly Bears, Hill Giant]}
  - {name: Bianca}
branches:
  - name: greater
    steps:
      - {attack: {Gryff Rider: Bianca, Hill Giant: Bianca}, by: Alex}
      - resolve: all
      - expect: {cards: {Gryff Rider: {power: 3}}}
  - name: equal
    steps:
      - {attack: {Gryff Rider: Bianca, Grizzly Bears: Bianca}, by: Alex}
      - resolve: all
      - expect: {cards: {Gryff Rider: {power: 2, attacking: true}}}
