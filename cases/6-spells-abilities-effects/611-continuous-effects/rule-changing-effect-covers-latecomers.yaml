format: 1
id: rule-changing-effect-covers-latecomers
title: Ethereal Haze prevents damage from a creature that entered after it resolved
rules:
  2026-04: ["611.2c"]
examples: ["611.2c-2"]
players:
  - name: Alex
    hand: [Ethereal Haze, Raging Goblin]
    battlefield: [Plains, Mountain]
  - name: Bianca
steps:
  - {cast: Ethereal Haze, by: Alex}
  - resolve: all
  - {cast: Raging Goblin, by: Alex}
  - resolve: all
  - {attack: {Raging Goblin: Bianca}, by: Alex}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 20}}, cards: {Raging Goblin: {tapped: true}}}
