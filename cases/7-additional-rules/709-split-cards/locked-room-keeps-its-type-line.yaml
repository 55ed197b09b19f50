format: 1
id: locked-room-keeps-its-type-line
title: A Room with both doors locked is a Room enchantment with no mana value
rules:
  2026-04: ["709.5"]
players:
  - {name: Alex, battlefield: [Grand Entryway, 2 Plains]}
  - {name: Bianca}
steps:
  - expect: {cards: {Grand Entryway: {types: [Enchantment], subtypes: [Room], mana_value: 0, colors: []}}}
  - {special: Grand Entryway, by: Alex, using: unlock, face: Grand Entryway}
  - resolve: all
  - expect: {cards: {Grand Entryway: {mana_value: 2}}}
