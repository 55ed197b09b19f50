format: 1
id: no-morph-cost-without-abilities
title: A face-down creature can't be turned up for its morph cost if it would have no abilities face up
rules:
  2026-04: ["702.37e"]
players:
  - {name: Alex, hand: [Disenchant], battlefield: [{card: Exalted Angel, face_down: true}, 6 Plains]}
  - {name: Bianca, battlefield: [{card: Noggle the Mind, attached_to: Exalted Angel}]}
steps:
  - {special: Exalted Angel, by: Alex, refused: true}
  - {cast: Disenchant, by: Alex, targets: [Noggle the Mind]}
  - resolve: all
  - {special: Exalted Angel, by: Alex}
  - expect: {cards: {Exalted Angel: {face_down: false}}}
