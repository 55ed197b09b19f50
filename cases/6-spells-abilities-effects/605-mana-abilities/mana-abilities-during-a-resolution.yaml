format: 1
id: mana-abilities-during-a-resolution
title: Lands can be tapped to pay for Mana Leak while it resolves
rules:
  2026-04: ["605.3a", "608.2g"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [5 Forest]
  - name: Bianca
    hand: [Mana Leak]
    battlefield: [2 Island]
steps:
  - {cast: Grizzly Bears, by: Alex}
  - {cast: Mana Leak, by: Bianca, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}, count: [{name: Forest, tapped: true, is: 5}]}
