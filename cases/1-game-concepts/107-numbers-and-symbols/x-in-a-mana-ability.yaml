format: 1
id: x-in-a-mana-ability
title: X in a mana ability's cost is asked for
rules:
  2026-04: ["107.3a"]
players:
  - {name: Alex, battlefield: [Forest, {card: Dreadship Reef, counters: {storage: 3}}]}
  - {name: Bianca}
steps:
  - {tap_for_mana: Dreadship Reef, by: Alex, ability: Remove, pay: [Forest], choices: [{by: Alex, number: 2}, {by: Alex, color: blue}, {by: Alex, color: black}]}
  - expect: {players: {Alex: {mana: UB}}, cards: {Dreadship Reef: {counters: {storage: 1}}}}
