format: 1
id: counters-in-place-of-damage
title: Phytohydra's counters come in place of the damage
rules:
  2026-04: ["614.1a"]
players:
  - {name: Alex, hand: [Lightning Bolt], battlefield: [Mountain]}
  - {name: Bianca, battlefield: [Phytohydra]}
steps:
  - {cast: Lightning Bolt, by: Alex, targets: [Phytohydra]}
  - resolve: all
  - expect: {cards: {Phytohydra: {power: 4, damage: 0}}}
