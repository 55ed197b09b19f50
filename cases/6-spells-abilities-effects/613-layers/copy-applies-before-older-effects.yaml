format: 1
id: copy-applies-before-older-effects
title: A copy effect lies under an older colour change and an older bonus
rules:
  2026-04: ["613.1", "613.1a", "613.2a"]
players:
  - name: Alex
    hand: [Chaoslace, Giant Growth, Cytoshape]
    battlefield: [2 Mountain, 2 Forest, Island, Wandering Ones]
  - name: Bianca
    battlefield: [Craw Wurm]
steps:
  - {cast: Chaoslace, by: Alex, targets: [Wandering Ones]}
  - resolve: all
  - {cast: Giant Growth, by: Alex, targets: [Wandering Ones]}
  - resolve: all
  - {cast: Cytoshape, by: Alex, targets: [Wandering Ones]}
  - {resolve: all, choices: [{by: Alex, pick: [Craw Wurm]}]}
  - expect: {cards: {Wandering Ones: {name: Craw Wurm, colors: [red], power: 9, toughness: 7}}}
