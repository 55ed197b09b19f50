format: 1
id: do-this-only-once-each-turn
title: Ancient Cornucopia triggers again after being declined, but not after being used
rules:
  2026-04: ["603.2h"]
players:
  - name: Alex
    hand: [{card: Shock, as: first}, {card: Shock, as: second}]
    battlefield: [2 Mountain, Ancient Cornucopia]
  - name: Bianca
branches:
  - name: used
    steps:
      - {cast: first, by: Alex, targets: [Bianca]}
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - {cast: second, by: Alex, targets: [Bianca]}
      - expect: {game: {stack: 1}, players: {Alex: {life: 21}}}
  - name: declined
    steps:
      - {cast: first, by: Alex, targets: [Bianca]}
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - {cast: second, by: Alex, targets: [Bianca]}
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - expect: {players: {Alex: {life: 21}}}
