format: 1
id: one-effect-in-colour-and-bonus-layers
title: Wild Mongrel's new colour earns Crusade's bonus on top of its own
rules:
  2026-04: ["613.6"]
examples: ["613.6-1"]
players:
  - name: Alex
    hand: [Forest]
    battlefield: [Crusade, Wild Mongrel]
  - name: Bianca
steps:
  - {activate: Wild Mongrel, by: Alex, choices: [{by: Alex, pick: [Forest], if_asked: true}]}
  - {resolve: all, choices: [{by: Alex, color: white}]}
  - expect: {cards: {Wild Mongrel: {colors: [white]}}}
    shows: []
  - expect: {cards: {Wild Mongrel: {power: 4, toughness: 4}}}
