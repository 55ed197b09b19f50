format: 1
id: manifested-morph-turns-up-for-its-mana-cost
title: A manifested card with morph may be turned up for its mana cost when the morph cost is too dear
rules:
  2026-04: ["701.40c", "702.37e"]
players:
  - name: Alex
    hand: [Manifest Dread]
    battlefield: [2 Forest, 2 Mountain]
    library: [Skirk Marauder, Island]
  - name: Bianca
steps:
  - {cast: Manifest Dread, by: Alex, pay: [2 Forest]}
  - {resolve: all, choices: [{by: Alex, pick: [Skirk Marauder]}]}
  - {special: Skirk Marauder, by: Alex, choices: [{by: Alex, pick: [Bianca]}]}
  - resolve: all
  - expect: {players: {Bianca: {life: 18}}}
