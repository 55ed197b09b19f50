format: 1
id: top-object-resolves-when-all-have-passed
title: "Only the top spell resolves, and only once both players have passed in a row"
rules:
  2026-04: ["608.1"]
players:
  - name: Alex
    hand: [Shock, Lightning Bolt]
    battlefield: [2 Mountain]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
  - pass: Alex
  - expect: {game: {stack: 2}, players: {Bianca: {life: 20}}}
  - pass: Bianca
  - expect: {game: {stack: [Shock]}, players: {Bianca: {life: 17}}}
