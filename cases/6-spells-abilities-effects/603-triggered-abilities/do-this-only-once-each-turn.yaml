format: 1
id: do-this-only-once-each-turn
title: "Nykthos Paragon triggers again after being declined, but not after being used"
rules:
  2026-04: ["603.2h"]
players:
  - name: Alex
    hand: [{card: Sacred Nectar, as: first}, {card: Sacred Nectar, as: second}]
    battlefield: [4 Plains, Nykthos Paragon]
  - name: Bianca
branches:
  - name: used
    steps:
      - {cast: first, by: Alex}
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - {cast: second, by: Alex}
      - resolve: top
      - expect: {game: {stack: 0}, cards: {Nykthos Paragon: {counters: {+1/+1: 4}}}}
  - name: declined
    steps:
      - {cast: first, by: Alex}
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - {cast: second, by: Alex}
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - expect: {cards: {Nykthos Paragon: {counters: {+1/+1: 4}}}}
