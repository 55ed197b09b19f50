format: 1
id: wither-does-not-poison
title: A creature with wither costs a player life, and gives no poison
rules:
  2026-04: ["120.3a"]
players:
  - {name: Alex, battlefield: [Boggart Ram-Gang]}
  - {name: Bianca}
steps:
  - {attack: {Boggart Ram-Gang: Bianca}, by: Alex}
  - advance: main-2
  - expect: {players: {Bianca: {life: 17, poison: 0}}}
