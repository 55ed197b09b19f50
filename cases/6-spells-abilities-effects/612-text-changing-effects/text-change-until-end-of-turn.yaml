format: 1
id: text-change-until-end-of-turn
title: Crystal Spray's change to a land type ends with the turn
rules:
  2026-04: ["612.1"]
players:
  - {name: Alex, hand: [Crystal Spray], battlefield: [3 Island, Bog Wraith]}
  - {name: Bianca}
steps:
  - {cast: Crystal Spray, by: Alex, targets: [Bog Wraith]}
  - {resolve: all, choices: [{by: Alex, name: Swamp}, {by: Alex, name: Forest}]}
  - expect: {cards: {Bog Wraith: {keywords: [forestwalk]}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Bog Wraith: {keywords: [swampwalk]}}}
