format: 1
id: blocker-that-stops-being-a-creature
title: A blocker that stops being a creature leaves combat, and the attacker stays blocked
rules:
  2026-04: ["506.4"]
players:
  - {name: Alex, hand: [Disenchant], battlefield: [Hill Giant, 2 Plains]}
  - {name: Bianca, battlefield: [March of the Machines, Millstone]}
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Millstone: Hill Giant}, by: Bianca}
  - {cast: Disenchant, by: Alex, targets: [March of the Machines]}
  - resolve: all
  - expect: {cards: {Millstone: {blocking: false}}}
  - advance: main-2
  - expect: {players: {Bianca: {life: 20}}, cards: {Hill Giant: {damage: 0, tapped: true}}}
