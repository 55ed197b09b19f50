format: 1
id: counters-in-place-of-damage
title: Force Bubble's counters come in place of the damage
rules:
  2026-04: ["614.1a"]
players:
  - {name: Alex, hand: [Lightning Bolt], battlefield: [Mountain]}
  - {name: Bianca, battlefield: [Force Bubble]}
steps:
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {cards: {Force Bubble: {counters: {depletion: 3}}}, players: {Bianca: {life: 20}}}
