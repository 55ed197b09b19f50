format: 1
id: annihilator-makes-the-defender-sacrifice
title: Annihilator 2 makes the defending player sacrifice two permanents of their choice
rules:
  2026-04: ["702.86a"]
players:
  - {name: Alex, battlefield: [Ulamog's Crusher]}
  - {name: Bianca, battlefield: [Forest, Island, Hill Giant]}
steps:
  - {attack: {Ulamog's Crusher: Bianca}, by: Alex}
  - {resolve: all, choices: [{by: Bianca, pick: [Forest, Hill Giant]}]}
  - expect: {players: {Bianca: {battlefield: [Island]}}}
