format: 1
id: mode-not-chosen-this-turn
title: Gala Greeters offers a mode once each turn
rules:
  2026-04: ["700.2"]
players:
  - {name: Alex, hand: [Memnite, Ornithopter, Phyrexian Walker], battlefield: [Gala Greeters]}
  - {name: Bianca}
steps:
  - {cast: Memnite, by: Alex}
  - {resolve: all, choices: [{by: Alex, mode: 3}]}
  - {cast: Ornithopter, by: Alex}
  - {resolve: all, choices: [{by: Alex, mode: 1, offered: [1, 2]}]}
  - advance: {turn: Alex, step: main-1}
  - {cast: Phyrexian Walker, by: Alex}
  - {resolve: all, choices: [{by: Alex, mode: 3}]}
  - expect: {players: {Alex: {life: 24}}, cards: {Gala Greeters: {power: 2}}}
