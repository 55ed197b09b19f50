format: 1
id: gained-abilities-of-other-cards
title: Quicksilver Elemental has the ability that it gains from another creature
rules:
  2026-04: ["113.10"]
players:
  - {name: Alex, battlefield: [Quicksilver Elemental, Island]}
  - {name: Bianca, battlefield: [Prodigal Sorcerer]}
steps:
  - {activate: Quicksilver Elemental, by: Alex, targets: [Prodigal Sorcerer]}
  - resolve: all
  - {activate: Quicksilver Elemental, by: Alex, targets: [Bianca], ability: 1 damage}
  - resolve: all
  - expect: {players: {Bianca: {life: 19}}, cards: {Quicksilver Elemental: {tapped: true}}}
