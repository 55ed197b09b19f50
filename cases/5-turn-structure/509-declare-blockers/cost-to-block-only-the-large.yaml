format: 1
id: cost-to-block-only-the-large
title: A Myr Prototype with a counter pays to block, and one without doesn't
rules:
  2026-04: ["509.1d"]
players:
  - {name: Alex, battlefield: [Hill Giant]}
  - name: Bianca
    battlefield: [{card: Myr Prototype, as: large, counters: {+1/+1: 1}}, {card: Myr Prototype, as: small}, 2 Plains]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
branches:
  - name: large
    steps:
      - {block: {large: Hill Giant}, by: Bianca}
      - expect: {count: [{name: Plains, tapped: true, is: 1}]}
  - name: small
    steps:
      - {block: {small: Hill Giant}, by: Bianca}
      - expect: {cards: {small: {blocking: true}}, count: [{name: Plains, tapped: true, is: 0}]}
