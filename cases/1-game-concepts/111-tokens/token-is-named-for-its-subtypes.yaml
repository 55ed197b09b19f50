format: 1
id: token-is-named-for-its-subtypes
title: Dwarven Reinforcements makes tokens named Dwarf Berserker Token with both creature types
rules:
  2026-04: ["111.4"]
examples: ["111.4-1"]
players:
  - name: Alex
    hand: [Dwarven Reinforcements]
    battlefield: [4 Mountain]
  - name: Bianca
steps:
  - {cast: Dwarven Reinforcements, by: Alex}
  - resolve: all
  - expect: {count: [{token: Dwarf, name: Dwarf Berserker Token, subtypes: [Dwarf, Berserker], is: 2}]}
