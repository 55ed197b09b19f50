format: 1
id: control-change-removes-from-combat
title: An attacker that the defender gains control of stops attacking and deals no damage
rules:
  2026-04: ["506.4"]
players:
  - name: Alex
    battlefield: [Hill Giant]
  - name: Bianca
    hand: [Blind with Anger]
    battlefield: [4 Mountain]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {cast: Blind with Anger, by: Bianca, targets: [Hill Giant]}
  - resolve: all
  - expect:
      cards: {Hill Giant: {attacking: false, controller: Bianca}}
  - advance: end-combat
  - expect:
      players: {Alex: {life: 20}, Bianca: {life: 20}}
