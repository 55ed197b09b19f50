format: 1
id: mana-abilities-during-a-resolution
title: Lands can be tapped to pay for It'll Quench Ya! while it resolves
rules:
  2026-04: ["605.3a", "608.2g"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [4 Forest]
  - name: Bianca
    hand: [It'll Quench Ya!]
    battlefield: [2 Island]
steps:
  - {cast: Grizzly Bears, by: Alex}
  - {cast: It'll Quench Ya!, by: Bianca, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}, count: [{name: Forest, tapped: true, is: 4}]}
