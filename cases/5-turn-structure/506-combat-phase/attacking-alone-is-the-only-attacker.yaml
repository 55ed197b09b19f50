format: 1
id: attacking-alone-is-the-only-attacker
title: A creature can be targeted as attacking alone only if no other creature attacks
rules:
  2026-04: ["506.5"]
players:
  - {name: Alex, battlefield: [Crowd of True Believers, Hill Giant, Memnite]}
  - {name: Bianca}
branches:
  - name: alone
    steps:
      - {attack: {Hill Giant: Bianca}, by: Alex}
      - {activate: Crowd of True Believers, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect: {cards: {Hill Giant: {power: 4}}}
  - name: in company
    steps:
      - {attack: {Hill Giant: Bianca, Memnite: Bianca}, by: Alex}
      - {activate: Crowd of True Believers, by: Alex, targets: [Hill Giant], refused: true}
