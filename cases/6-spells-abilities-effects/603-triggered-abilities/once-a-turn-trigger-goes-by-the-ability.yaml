format: 1
id: once-a-turn-trigger-goes-by-the-ability
title: Each of two abilities that trigger once a turn triggers for the first event, and neither for the second
rules:
  2026-04: ["603.2"]
players:
  - {name: Alex, hand: [Shock, Lightning Bolt], battlefield: [2 Blood Hustler, 2 Mountain]}
  - {name: Bianca}
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {count: [{name: Blood Hustler, power: 2, is: 2}]}
