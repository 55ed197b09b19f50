format: 1
id: haste-attacks-at-once
title: A creature with haste attacks in the turn it is cast
rules:
  2026-04: ["702.10b"]
players:
  - name: Alex
    battlefield: [Mountain]
    hand: [Raging Goblin]
  - name: Bianca
steps:
  - {cast: Raging Goblin, by: Alex}
  - resolve: all
  - {attack: {Raging Goblin: Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 19}}
