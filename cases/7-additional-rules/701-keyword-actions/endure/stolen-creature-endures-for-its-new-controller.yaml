format: 1
id: stolen-creature-endures-for-its-new-controller
title: When a creature changes control before it endures, its new controller makes the Spirit or puts the counters on it
rules:
  2026-04: ["701.63a"]
notes: Bianca puts the counter, so her Doc Samson adds one.
players:
  - name: Alex
    hand: [Fortress Kin-Guard]
    battlefield: [2 Plains]
  - name: Bianca
    hand: [Blind with Anger]
    battlefield: ["Doc Samson, Super Psychiatrist", 4 Mountain]
steps:
  - {cast: Fortress Kin-Guard, by: Alex}
  - resolve: top
  - {cast: Blind with Anger, by: Bianca, targets: [Fortress Kin-Guard]}
branches:
  - name: spirit
    steps:
      - {resolve: all, choices: [{by: Bianca, accept: false}]}
      - expect: {count: [{token: Spirit, controller: Bianca, is: 1}]}
  - name: counters
    steps:
      - {resolve: all, choices: [{by: Bianca, accept: true}]}
      - expect: {cards: {Fortress Kin-Guard: {counters: {+1/+1: 2}}}}
