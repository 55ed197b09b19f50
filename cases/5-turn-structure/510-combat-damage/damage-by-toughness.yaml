format: 1
id: damage-by-toughness
title: Doran's creatures assign damage by toughness
rules:
  2026-04: ["510.1a"]
players:
  - {name: Alex, battlefield: ["Doran, the Siege Tower"]}
  - {name: Bianca}
steps:
  - {attack: {"Doran, the Siege Tower": Bianca}, by: Alex}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 15}}}
