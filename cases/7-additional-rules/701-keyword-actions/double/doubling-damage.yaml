format: 1
id: doubling-damage
title: Doubled damage is dealt in place of the original
rules:
  2026-04: ["701.10g"]
players:
  - name: Alex
    battlefield: [Gratuitous Violence, Hill Giant]
  - name: Bianca
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 14}}
