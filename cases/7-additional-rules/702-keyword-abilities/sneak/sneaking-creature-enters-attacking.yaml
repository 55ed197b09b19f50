format: 1
id: sneaking-creature-enters-attacking
title: A creature that is cast with sneak enters tapped and attacking
rules:
  2026-04: ["702.190b"]
players:
  - {name: Alex, hand: [Foot Ninjas], battlefield: [4 Plains, Hill Giant]}
  - {name: Bianca}
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - advance: blockers
  - {cast: Foot Ninjas, by: Alex, using: sneak, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Foot Ninjas: {tapped: true, attacks: Bianca}}}
