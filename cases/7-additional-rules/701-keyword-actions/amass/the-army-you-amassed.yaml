format: 1
id: the-army-you-amassed
title: "\"The Army you amassed\" is the one that was chosen"
rules:
  2026-04: ["701.47c"]
players:
  - name: Alex
    battlefield: [4 Island, {token: Zombie Army, power: 0, toughness: 0, colors: [black], counters: {+1/+1: 2}}]
    hand: [Surrounded by Orcs]
  - name: Bianca
steps:
  - {cast: Surrounded by Orcs, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {graveyard: 5}}
      count: [{token: Army, is: 1, power: 5, toughness: 5}]
