format: 1
id: damage-as-though-unblocked-is-optional
title: Thorn Elemental deals its damage to its blocker or, as though it weren't blocked, to the player, and is blocked either way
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
  - advance: {turn: Alex, step: main-1}
  - {attack: {Thorn Elemental: Bianca}, by: Alex}
  - {block: {Wall of Stone: Thorn Elemental}, by: Bianca}
  - {advance: end-combat, choices: [{by: Alex, accept: true}]}
  - expect: {players: {Bianca: {life: 13}}, cards: {Wall of Stone: {damage: 0}, Thorn Elemental: {blocked: true}}}
