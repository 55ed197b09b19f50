format: 1
id: damage-wears-off-while-phased-out
title: Damage wears off a creature that is phased out
rules:
  2026-04: ["514.2"]
players:
  - {name: Alex, hand: [Oubliette, Disenchant], battlefield: [3 Swamp, 2 Plains]}
  - {name: Bianca, battlefield: [{card: Hill Giant, damage: 2}]}
steps:
  - {cast: Oubliette, by: Alex, pay: [3 Swamp]}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - expect: {cards: {Hill Giant: {phased_out: true}}}
    shows: []
  - advance: {turn: Bianca, step: upkeep}
  - {cast: Disenchant, by: Alex, targets: [Oubliette]}
  - resolve: all
  - expect: {cards: {Hill Giant: {damage: 0, phased_out: false}}}
