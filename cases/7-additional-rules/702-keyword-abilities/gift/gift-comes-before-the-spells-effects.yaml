format: 1
id: gift-comes-before-the-spells-effects
title: The gift is given first, so Cruelclaw's Heist can take the card that it gave
rules:
  2026-04: ["702.174j"]
players:
  - name: Alex
    battlefield: [2 Swamp]
    hand: [Cruelclaw's Heist]
  - name: Bianca
    hand: [Shock]
    library: [Hill Giant, Forest]
steps:
  - {cast: Cruelclaw's Heist, by: Alex, targets: [Bianca], choices: [{by: Alex, accept: true}]}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}]}
  - expect: {cards: {Hill Giant: {zone: exile}}, players: {Bianca: {hand: [Shock]}}}
