format: 1
id: effect-names-the-source-of-damage
title: With Rabid Bite the creature deals the damage, so its lifelink gains its controller life
rules:
  2026-04: ["120.2b", "120.7", "120.3f"]
players:
  - name: Alex
    hand: [Rabid Bite]
    battlefield: [2 Forest, Child of Night]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Rabid Bite, by: Alex, targets: [Child of Night, Hill Giant]}
  - resolve: all
  - expect: {players: {Alex: {life: 22}}, cards: {Hill Giant: {damage: 2}}}
