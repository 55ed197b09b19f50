format: 1
id: fabricate-gives-counters-or-servos
title: Fabricate 1 gives a counter or a Servo
rules:
  2026-04: ["702.123a"]
players:
  - {name: Alex, hand: [Glint-Sleeve Artisan], battlefield: [3 Plains]}
  - {name: Bianca}
steps:
  - {cast: Glint-Sleeve Artisan, by: Alex}
branches:
  - name: counter
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - expect: {cards: {Glint-Sleeve Artisan: {power: 3}}, count: [{token: Servo, is: 0}]}
  - name: servo
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - expect: {cards: {Glint-Sleeve Artisan: {power: 2}}, count: [{token: Servo, is: 1}]}
