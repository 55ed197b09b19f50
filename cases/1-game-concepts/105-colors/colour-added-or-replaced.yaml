format: 1
id: colour-added-or-replaced
title: A colour is added only where the effect says so
rules:
  2026-04: ["105.3"]
players:
  - {name: Alex, hand: [Forest], battlefield: [Possessed Goat, Fylamarid, 4 Island, Hill Giant]}
  - {name: Bianca}
steps:
  - {activate: Possessed Goat, by: Alex, choices: [{by: Alex, pick: [Forest], if_asked: true}]}
  - resolve: all
  - {activate: Fylamarid, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Possessed Goat: {colors: [white, black]}, Hill Giant: {colors: [blue]}}}
