format: 1
id: populate-copies-a-creature-token
title: Populate copies one of its controller's creature tokens, and nothing else
rules:
  2026-04: ["701.36a"]
players:
  - name: Alex
    hand: [Sundering Growth]
    battlefield: [2 Plains, Hill Giant, {token: Soldier, power: 1, toughness: 1}, {token: Wolf, power: 2, toughness: 2}, {token: Treasure}]
  - {name: Bianca, battlefield: [Bonesplitter, {token: Zombie, power: 2, toughness: 2}]}
steps:
  - {cast: Sundering Growth, by: Alex, targets: [Bonesplitter]}
  - {resolve: all, choices: [{by: Alex, pick: [Wolf], offered: [Wolf, Soldier]}]}
  - expect: {count: [{token: Wolf, is: 2}, {token: Soldier, is: 1}]}
