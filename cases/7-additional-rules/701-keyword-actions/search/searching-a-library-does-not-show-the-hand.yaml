format: 1
id: searching-a-library-does-not-show-the-hand
title: A player who searches an opponent's library does not see that opponent's hand
rules:
  2026-04: ["701.23a", "402.3"]
players:
  - name: Alex
    battlefield: [Supreme Inquisitor, 4 Fugitive Wizard]
  - name: Bianca
    hand: [Shock]
    library: [Hill Giant, Forest]
steps:
  - {activate: Supreme Inquisitor, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], expect: {cards: {Shock: {visible_to: [Bianca]}}}}]}
  - expect: {cards: {Hill Giant: {zone: exile}}}
