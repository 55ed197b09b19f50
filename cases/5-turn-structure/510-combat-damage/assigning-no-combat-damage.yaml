format: 1
id: assigning-no-combat-damage
title: Ophidian draws a card in place of its damage
rules:
  2026-04: ["510.1a"]
players:
  - {name: Alex, battlefield: [Ophidian]}
  - {name: Bianca}
steps:
  - {attack: {Ophidian: Bianca}, by: Alex}
  - {advance: end-combat, choices: [{by: Alex, accept: true}]}
  - expect: {players: {Bianca: {life: 20}, Alex: {hand: 1}}}
