format: 1
id: copy-applies-before-older-effects
title: A copy effect lies under an older colour change and an older bonus
rules:
  2026-04: ["613.1", "613.1a", "613.2a"]
players:
  - name: Alex
    hand: [Giant Growth, Fleeting Reflection]
    battlefield: [Tidal Visionary, Forest, 2 Island, Wandering Ones]
  - name: Bianca
    battlefield: [Craw Wurm]
steps:
  - {activate: Tidal Visionary, by: Alex, targets: [Wandering Ones]}
  - {resolve: all, choices: [{by: Alex, color: red}]}
  - expect: {cards: {Wandering Ones: {colors: [red]}}}
    shows: []
  - {cast: Giant Growth, by: Alex, targets: [Wandering Ones]}
  - resolve: all
  - {cast: Fleeting Reflection, by: Alex, targets: [Wandering Ones, Craw Wurm]}
  - resolve: all
  - expect: {cards: {Wandering Ones: {name: Craw Wurm, colors: [red], power: 9, toughness: 7}}}
