format: 1
id: changeling-given-one-type
title: A changeling that becomes one creature type is no longer every other
rules:
  2026-04: ["205.1a"]
players:
  - {name: Alex, hand: [Trickery Charm], battlefield: [Woodland Changeling, Goblin King, Island]}
  - {name: Bianca}
steps:
  - expect: {cards: {Woodland Changeling: {power: 3}}}
  - {cast: Trickery Charm, by: Alex, targets: [Woodland Changeling], modes: [2]}
  - {resolve: all, choices: [{by: Alex, name: Elf}]}
  - expect: {cards: {Woodland Changeling: {power: 2}}}
