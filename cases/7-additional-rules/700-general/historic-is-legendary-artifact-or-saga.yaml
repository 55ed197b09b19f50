format: 1
id: historic-is-legendary-artifact-or-saga
title: A legendary spell and a Saga are historic, and a plain creature is not
rules:
  2026-04: ["700.6"]
players:
  - name: Alex
    hand: [Tobias Andrion, History of Benalia, Serra Angel]
    battlefield: [Jhoira's Familiar, 4 Plains, Island]
  - {name: Bianca}
branches:
  - name: legendary
    steps:
      - {cast: Tobias Andrion, by: Alex}
      - expect: {count: [{types: [Land], tapped: true, is: 4}]}
  - name: saga
    steps:
      - {cast: History of Benalia, by: Alex}
      - expect: {count: [{types: [Land], tapped: true, is: 2}]}
  - name: plain
    steps:
      - {cast: Serra Angel, by: Alex}
      - expect: {count: [{types: [Land], tapped: true, is: 5}]}
