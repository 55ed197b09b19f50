format: 1
id: protection-from-everything-stops-all-damage
title: Progenitus can't be targeted, damaged or blocked
rules:
  2026-04: ["702.16j"]
players:
  - {name: Alex, hand: [Pyroclasm, Giant Growth], battlefield: [Progenitus, Hill Giant, 2 Mountain, Forest]}
  - {name: Bianca, battlefield: [Wall of Stone]}
steps:
  - {cast: Giant Growth, by: Alex, targets: [Progenitus], refused: true}
  - {cast: Giant Growth, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - {cast: Pyroclasm, by: Alex}
  - resolve: all
  - {attack: {Progenitus: Bianca, Hill Giant: Bianca}, by: Alex}
  - {block: {Wall of Stone: Progenitus}, by: Bianca, refused: true}
  - {block: {Wall of Stone: Hill Giant}, by: Bianca}
  - advance: main-2
  - expect: {players: {Bianca: {life: 10}}, cards: {Progenitus: {damage: 0}}}
