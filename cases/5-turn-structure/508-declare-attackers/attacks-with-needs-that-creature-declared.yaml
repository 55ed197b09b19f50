format: 1
id: attacks-with-needs-that-creature-declared
title: Jolene triggers only if a creature with power 4 or greater is among the declared attackers
rules:
  2026-04: ["508.3c"]
players:
  - name: Alex
    battlefield: ["Jolene, Plundering Pugilist", Craw Wurm, Hill Giant]
  - name: Bianca
branches:
  - name: declared
    steps:
      - {attack: {Craw Wurm: Bianca}, by: Alex}
      - resolve: all
      - expect:
          count: [{token: Treasure, is: 1}]
  - name: at-home
    steps:
      - {attack: {Hill Giant: Bianca}, by: Alex}
      - advance: end-combat
      - expect:
          count: [{token: Treasure, is: 0}]
          players: {Bianca: {life: 17}}
