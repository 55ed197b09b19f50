format: 1
id: optional-cost-to-attack
title: The attacker chooses whether to exert a creature as it attacks
rules:
  2026-04: ["508.1g"]
players:
  - name: Alex
    battlefield: [Glory-Bound Initiate]
  - name: Bianca
branches:
  - name: exerted
    steps:
      - attack: {Glory-Bound Initiate: Bianca}
        by: Alex
        choices:
          - {by: Alex, accept: true}
      - resolve: all
      - expect:
          cards: {Glory-Bound Initiate: {power: 4}}
  - name: not-exerted
    steps:
      - attack: {Glory-Bound Initiate: Bianca}
        by: Alex
        choices:
          - {by: Alex, accept: false}
      - resolve: all
      - expect:
          cards: {Glory-Bound Initiate: {power: 3}}
