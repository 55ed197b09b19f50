format: 1
id: untapped-attacker-still-deals-damage
title: An attacker that becomes untapped stays in combat and deals its damage
rules:
  2026-04: ["506.4b"]
players:
  - name: Alex
    hand: [Burst of Energy]
    battlefield: [Hill Giant, Plains]
  - name: Bianca
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {cast: Burst of Energy, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect:
      cards: {Hill Giant: {tapped: false, attacking: true}}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 17}}
