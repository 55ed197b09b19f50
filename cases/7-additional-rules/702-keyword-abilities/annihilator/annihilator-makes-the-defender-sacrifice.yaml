format: 1
id: annihilator-makes-the-defender-sacrifice
title: Annihilator 2 makes the defending player sacrifice two permanents of their choice
rules:
  2026-04: ["702.86a"]
players:
  - {name: Alex, battlefield: [Artisan of Kozilek]}
  - {name: Bianca, battlefield: [Forest, Island, Hill Giant]}
steps:
  - {attack: {Artisan of Kozilek: Bianca}, by: Alex}
  - {resolve: all, choices: [{by: Bianca, pick: [Forest, Hill Giant]}]}
  - expect: {players: {Bianca: {battlefield: [Island]}}}
