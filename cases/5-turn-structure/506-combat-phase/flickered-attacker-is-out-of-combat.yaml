format: 1
id: flickered-attacker-is-out-of-combat
title: An attacker that leaves and comes back is no longer attacking
rules:
  2026-04: ["506.4"]
players:
  - name: Alex
    hand: [Momentary Blink]
    battlefield: [Hill Giant, 2 Plains]
  - name: Bianca
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - expect:
      cards: {Hill Giant: {attacking: true}}
  - {cast: Momentary Blink, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect:
      cards: {Hill Giant: {attacking: false}}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 20}}
