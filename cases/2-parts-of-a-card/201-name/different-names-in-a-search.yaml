format: 1
id: different-names-in-a-search
title: Gifts Ungiven wants different names, and two found cards both go to the graveyard
rules:
  2026-04: ["201.2b"]
players:
  - {name: Alex, hand: [Gifts Ungiven], battlefield: [4 Island], library: [2 Fog, Shock]}
  - name: Bianca
steps:
  - {cast: Gifts Ungiven, by: Alex, targets: [Bianca]}
  - resolve: all
    choices: [{by: Alex, pick: [2 Fog], refused: true}, {by: Alex, pick: [1 Fog, Shock]}]
  - expect: {players: {Alex: {hand: 0, graveyard: 3, library: 1}}}
