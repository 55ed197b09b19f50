format: 1
id: dethrone-needs-the-most-life
title: Dethrone gives a counter only for attacking a player with the most life
rules:
  2026-04: ["702.105a"]
players:
  - {name: Alex, battlefield: [Enraged Revolutionary]}
  - {name: Bianca}
  - {name: Carissa, life: 19}
branches:
  - name: tied for most
    steps:
      - {attack: {Enraged Revolutionary: Bianca}, by: Alex}
      - resolve: all
      - expect: {cards: {Enraged Revolutionary: {power: 3}}}
  - name: less
    steps:
      - {attack: {Enraged Revolutionary: Carissa}, by: Alex}
      - resolve: all
      - expect: {cards: {Enraged Revolutionary: {power: 2, attacking: true}}}
