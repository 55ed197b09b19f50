format: 1
id: cleanup-discard-is-a-discard
title: A card that goes for the hand size is discarded, so Megrim triggers
rules:
  2026-04: ["514.1"]
players:
  - {name: Alex, hand: [7 Forest, Fog]}
  - {name: Bianca, battlefield: [Megrim]}
steps:
  - {advance: {turn: Bianca, step: upkeep}, choices: [{by: Alex, pick: [Fog]}]}
  - expect: {players: {Alex: {life: 18}}}
