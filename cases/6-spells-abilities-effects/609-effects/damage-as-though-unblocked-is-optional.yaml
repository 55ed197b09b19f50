format: 1
id: damage-as-though-unblocked-is-optional
title: Thorn Elemental may deal its damage to its blocker after all
rules:
  2026-04: ["609.4"]
players:
  - {name: Alex, battlefield: [Thorn Elemental]}
  - {name: Bianca, battlefield: [Wall of Stone]}
steps:
  - {attack: {Thorn Elemental: Bianca}, by: Alex}
  - {block: {Wall of Stone: Thorn Elemental}, by: Bianca}
  - {advance: main-2, choices: [{by: Alex, accept: false}]}
  - expect: {players: {Bianca: {life: 20}}, cards: {Wall of Stone: {damage: 7}}}
