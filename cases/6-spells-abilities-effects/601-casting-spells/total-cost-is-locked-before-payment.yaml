format: 1
id: total-cost-is-locked-before-payment
title: Sacrificing Thunderscape Familiar to Altar's Reap does not lose its discount
rules:
  2026-04: ["601.2f", "601.2h"]
examples: ["601.2h-1"]
players:
  - name: Alex
    hand: [Altar's Reap]
    battlefield: [Swamp, Thunderscape Familiar]
  - name: Bianca
steps:
  - {cast: Altar's Reap, by: Alex, choices: [{by: Alex, pick: [Thunderscape Familiar], if_asked: true}]}
  - resolve: all
  - expect: {players: {Alex: {hand: 2}}, cards: {Thunderscape Familiar: {zone: graveyard}}}
