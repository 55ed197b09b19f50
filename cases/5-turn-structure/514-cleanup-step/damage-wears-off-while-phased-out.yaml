format: 1
id: damage-wears-off-while-phased-out
title: Damage wears off a creature that is phased out
rules:
  2026-04: ["514.2"]
players:
  - {name: Alex, hand: [Reality Ripple], battlefield: [2 Island]}
  - {name: Bianca, battlefield: [{card: Hill Giant, damage: 2}]}
steps:
  - {cast: Reality Ripple, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Hill Giant: {damage: 0, phased_out: false}}}
