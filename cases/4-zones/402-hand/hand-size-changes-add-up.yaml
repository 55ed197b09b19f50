format: 1
id: hand-size-changes-add-up
title: A maximum hand size that is two less and one more is six
rules:
  2026-04: ["402.2"]
players:
  - {name: Alex, hand: [6 Forest, Fog, Shock], battlefield: [Thought Nibbler, Minamo Scrollkeeper]}
  - {name: Bianca}
steps:
  - {advance: {turn: Bianca, step: upkeep}, choices: [{by: Alex, pick: [Fog, Shock]}]}
  - expect: {players: {Alex: {hand: 6}}}
