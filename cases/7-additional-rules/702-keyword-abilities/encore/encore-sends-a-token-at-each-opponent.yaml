format: 1
id: encore-sends-a-token-at-each-opponent
title: Each encore token must attack its own opponent, and is sacrificed at the end step
rules:
  2026-04: ["702.141a"]
players:
  - {name: Alex, graveyard: [Impulsive Pilferer], battlefield: [4 Mountain]}
  - {name: Bianca}
branches:
  - name: one opponent
    steps:
      - {activate: Impulsive Pilferer, by: Alex}
      - resolve: all
      - expect: {cards: {Impulsive Pilferer: {zone: exile}}}
      - {attack: {}, by: Alex, refused: true}
      - {attack: [{creature: {token: Goblin}, against: Bianca}], by: Alex}
      - advance: {turn: Bianca, step: upkeep}
      - expect: {players: {Bianca: {life: 19}}, count: [{token: Treasure, is: 1}, {token: Goblin, is: 0}]}
  - name: not as an instant
    steps:
      - advance: end
      - {activate: Impulsive Pilferer, by: Alex, refused: true}
