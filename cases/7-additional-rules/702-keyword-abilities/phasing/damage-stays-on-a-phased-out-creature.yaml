format: 1
id: damage-stays-on-a-phased-out-creature
title: Phasing out removes no damage from a creature
rules:
  2026-04: ["702.26d"]
players:
  - name: Alex
    hand: [Reality Ripple]
    battlefield: [{card: Hill Giant, damage: 2}, 2 Island]
  - name: Bianca
steps:
  - {cast: Reality Ripple, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {phased_out: true, damage: 2}}}
