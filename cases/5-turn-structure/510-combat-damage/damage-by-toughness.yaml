format: 1
id: damage-by-toughness
title: Bedrock Tortoise assigns damage by toughness, and a creature that its ability passes over by power
rules:
  2026-04: ["510.1a"]
players:
  - {name: Alex, battlefield: [Bedrock Tortoise, Craw Wurm]}
  - {name: Bianca}
steps:
  - {attack: {Bedrock Tortoise: Bianca, Craw Wurm: Bianca}, by: Alex}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 8}}}
