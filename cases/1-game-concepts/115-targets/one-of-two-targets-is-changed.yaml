format: 1
id: one-of-two-targets-is-changed
title: Spellskite changes the one target of two that its controller picks
rules:
  2026-04: ["115.7b"]
players:
  - {name: Alex, hand: [Arc Trail], battlefield: [2 Mountain]}
  - {name: Bianca, battlefield: [Spellskite, Island, Hill Giant]}
steps:
  - {cast: Arc Trail, by: Alex, targets: [Hill Giant, Bianca]}
  - {activate: Spellskite, by: Bianca, targets: [Arc Trail]}
  - {resolve: all, choices: [{by: Bianca, pick: [Bianca]}]}
  - expect: {players: {Bianca: {life: 20}}, cards: {Hill Giant: {damage: 2}, Spellskite: {damage: 1}}}
