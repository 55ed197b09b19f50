format: 1
id: state-trigger-with-an-if
title: Veiled Crocodile triggers while it is an enchantment, and not again once it is a creature
rules:
  2026-04: ["603.8"]
players:
  - {name: Alex, hand: [Memnite], battlefield: [Veiled Crocodile]}
  - {name: Bianca, hand: [Forest]}
steps:
  - {cast: Memnite, by: Alex}
  - expect: {game: {stack: 2}}
  - resolve: top
  - expect: {game: {stack: 1}, cards: {Veiled Crocodile: {power: 4}}}
    shows: []
