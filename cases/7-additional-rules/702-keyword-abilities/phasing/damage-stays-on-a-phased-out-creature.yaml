format: 1
id: damage-stays-on-a-phased-out-creature
title: Phasing out removes no damage from a creature
rules:
  2026-04: ["702.26d"]
players:
  - name: Alex
    hand: [Oubliette]
    battlefield: [{card: Hill Giant, damage: 2}, 3 Swamp]
  - name: Bianca
steps:
  - {cast: Oubliette, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - expect: {cards: {Hill Giant: {phased_out: true, damage: 2}}}
