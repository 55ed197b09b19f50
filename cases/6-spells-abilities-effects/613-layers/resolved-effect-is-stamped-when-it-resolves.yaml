format: 1
id: resolved-effect-is-stamped-when-it-resolves
title: The colour change that went on the stack first but resolved last wins
rules:
  2026-04: ["613.7b"]
players:
  - name: Alex
    hand: [Defiling Tears]
    battlefield: [Grizzly Bears, Fylamarid, 3 Swamp, Island]
  - name: Bianca
steps:
  - {cast: Defiling Tears, by: Alex, pay: [3 Swamp], targets: [Grizzly Bears]}
  - {activate: Fylamarid, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {colors: [black]}}}
