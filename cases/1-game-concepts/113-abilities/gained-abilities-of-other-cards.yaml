format: 1
id: gained-abilities-of-other-cards
title: Necrotic Ooze has the ability of a creature card in a graveyard
rules:
  2026-04: ["113.10"]
players:
  - {name: Alex, battlefield: [Necrotic Ooze]}
  - {name: Bianca, graveyard: [Prodigal Sorcerer]}
steps:
  - {activate: Necrotic Ooze, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 19}}, cards: {Necrotic Ooze: {tapped: true}}}
