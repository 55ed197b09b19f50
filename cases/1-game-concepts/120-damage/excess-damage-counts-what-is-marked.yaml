format: 1
id: excess-damage-counts-what-is-marked
title: Excess damage takes account of the damage that is already marked
rules:
  2026-04: ["120.4a"]
notes: "With four instants in the graveyard, Gandalf's Sanction deals 4."
players:
  - {name: Alex, hand: [Gandalf's Sanction], battlefield: [2 Mountain, Island], graveyard: [4 Shock]}
  - {name: Bianca, battlefield: [{card: Hill Giant, damage: 2}, Wall of Stone]}
branches:
  - name: hurt
    steps:
      - {cast: Gandalf's Sanction, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect: {players: {Bianca: {life: 17}}}
  - name: no excess
    steps:
      - {cast: Gandalf's Sanction, by: Alex, targets: [Wall of Stone]}
      - resolve: all
      - expect: {players: {Bianca: {life: 20}}, cards: {Wall of Stone: {damage: 4}}}
