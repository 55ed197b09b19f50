format: 1
id: replicate-copies-for-each-payment
title: Replicate copies the spell for each payment, and doesn't trigger without one
rules:
  2026-04: ["702.56a"]
players:
  - {name: Alex, hand: [Pyromatics], battlefield: [6 Mountain]}
  - {name: Bianca}
branches:
  - name: twice
    steps:
      - {cast: Pyromatics, by: Alex, targets: [Bianca], choices: [{by: Alex, number: 2}]}
      - {resolve: all, choices: [{by: Alex, accept: false}, {by: Alex, accept: false}]}
      - expect: {players: {Bianca: {life: 17}}, count: [{name: Mountain, tapped: true, is: 6}]}
  - name: unpaid
    steps:
      - {cast: Pyromatics, by: Alex, targets: [Bianca], choices: [{by: Alex, number: 0}]}
      - expect: {game: {stack: 1}}
      - resolve: all
      - expect: {players: {Bianca: {life: 19}}}
