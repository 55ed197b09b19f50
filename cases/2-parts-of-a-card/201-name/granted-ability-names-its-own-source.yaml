format: 1
id: granted-ability-names-its-own-source
title: An Ooze counts the slime counters only on the Gutter Grime that made it
rules:
  2026-04: ["201.5a"]
examples: ["201.5a-1"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain, Grizzly Bears, Gutter Grime]
  - name: Bianca
    battlefield: [{card: Gutter Grime, counters: {slime: 4}}]
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {count: [{token: Ooze, power: 1, toughness: 1, is: 1}]}
