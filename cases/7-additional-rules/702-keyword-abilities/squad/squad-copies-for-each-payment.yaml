format: 1
id: squad-copies-for-each-payment
title: Squad makes a token copy for each payment, and doesn't trigger without one
rules:
  2026-04: ["702.157a"]
players:
  - {name: Alex, hand: [Ultramarines Honour Guard], battlefield: [8 Plains]}
  - {name: Bianca}
branches:
  - name: twice
    steps:
      - {cast: Ultramarines Honour Guard, by: Alex, choices: [{by: Alex, number: 2}]}
      - resolve: all
      - expect: {count: [{name: Ultramarines Honour Guard, power: 4, is: 3}, {name: Plains, tapped: true, is: 8}]}
  - name: unpaid
    steps:
      - {cast: Ultramarines Honour Guard, by: Alex, choices: [{by: Alex, number: 0}]}
      - resolve: top
      - expect: {game: {stack: 0}, count: [{name: Ultramarines Honour Guard, is: 1}]}
