format: 1
id: countered-creature-spell-is-buried
title: A countered creature spell goes to the graveyard
rules:
  2026-04: ["701.6a"]
players:
  - {name: Alex, hand: [Hill Giant], battlefield: [4 Mountain]}
  - {name: Bianca, hand: [Counterspell], battlefield: [2 Island]}
steps:
  - {cast: Hill Giant, by: Alex}
  - {cast: Counterspell, by: Bianca, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}}}
