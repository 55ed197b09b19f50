format: 1
id: the-army-you-amassed
title: "\"The Army you amassed\" is the one that was chosen"
rules:
  2026-04: ["701.47c"]
players:
  - name: Alex
    battlefield: [2 Swamp, 2 Mountain]
    hand: [Widespread Brutality]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Widespread Brutality, by: Alex}
  - resolve: all
  - expect:
      cards: {Hill Giant: {damage: 2}}
      count: [{token: Army, is: 1, power: 2, toughness: 2, damage: 0}]
