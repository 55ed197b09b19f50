format: 1
id: encore-tokens-split-up
title: With two opponents, the two encore tokens can't both attack the same one
rules:
  2026-04: ["702.141a"]
players:
  - {name: Alex, graveyard: [Impulsive Pilferer], battlefield: [4 Mountain]}
  - {name: Bianca}
  - {name: Carissa}
steps:
  - {activate: Impulsive Pilferer, by: Alex}
  - resolve: all
  - expect: {count: [{token: Goblin, keywords: [haste], is: 2}]}
  - attack: [{creature: {token: Goblin, nth: 1}, against: Bianca}, {creature: {token: Goblin, nth: 2}, against: Bianca}]
    by: Alex
    no_control: Which token is bound to which opponent is the engine's to say
    refused: true
