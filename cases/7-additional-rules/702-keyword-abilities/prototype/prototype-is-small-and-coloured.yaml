format: 1
id: prototype-is-small-and-coloured
title: A prototype is small and coloured only on the stack and the battlefield
rules:
  2026-04: ["702.160a", "718.3b"]
players:
  - {name: Alex, hand: [Goring Warplow, Shock], battlefield: [2 Swamp, Mountain]}
  - {name: Bianca}
steps:
  - {cast: Goring Warplow, by: Alex, using: prototype, pay: [2 Swamp]}
  - expect: {cards: {Goring Warplow: {colors: [black], mana_value: 2}}}
  - resolve: all
  - expect: {cards: {Goring Warplow: {power: 1, toughness: 1, colors: [black], mana_value: 2}}}
  - {cast: Shock, by: Alex, targets: [Goring Warplow]}
  - resolve: all
  - expect: {cards: {Goring Warplow: {zone: graveyard, mana_value: 6, colors: []}}}
