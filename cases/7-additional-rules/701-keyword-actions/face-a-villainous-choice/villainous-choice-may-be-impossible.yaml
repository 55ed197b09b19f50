format: 1
id: villainous-choice-may-be-impossible
title: A villainous choice may be one that can't be carried out in full
rules:
  2026-04: ["701.55a", "701.55b"]
players:
  - {name: Alex, hand: [Great Intelligence's Plan], battlefield: [5 Island, Swamp]}
  - {name: Bianca, hand: [Shock]}
steps:
  - {cast: Great Intelligence's Plan, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Bianca, mode: 1}]}
  - expect: {players: {Alex: {hand: 3}, Bianca: {graveyard: [Shock]}}}
