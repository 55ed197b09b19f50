format: 1
id: missing-power-counts-as-zero
title: A permanent that has stopped being a creature gives 0 for "its power"
rules:
  2026-04: ["107.2"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [Warstorm Surge, 2 Forest]
  - name: Bianca
    battlefield: [3 Island]
    hand: [Sugar Coat]
steps:
  - {cast: Grizzly Bears, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: [Bianca]}]}
  - {cast: Sugar Coat, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {types: [Artifact]}}
      players: {Bianca: {life: 20}}
