format: 1
id: cleanup-discard-is-a-discard
title: A card that goes for the hand size is discarded, so Marauding Mako triggers
rules:
  2026-04: ["514.1"]
players:
  - {name: Alex, hand: [7 Forest, Fog], battlefield: [Marauding Mako]}
  - {name: Bianca}
steps:
  - {advance: {turn: Bianca, step: upkeep}, choices: [{by: Alex, pick: [Fog]}]}
  - expect: {cards: {Marauding Mako: {counters: {+1/+1: 1}}}}
