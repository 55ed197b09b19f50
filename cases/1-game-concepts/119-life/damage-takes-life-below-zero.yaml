format: 1
id: damage-takes-life-below-zero
title: Damage beyond a player's life total takes it below zero
rules:
  2008-10: ["215.2"]
  2026-04: ["119.2", "120.3a"]
notes: >-
  Platinum Angel keeps Bianca in the game, so that her total can be read.
players:
  - name: Alex
    hand: [Lava Axe]
    battlefield: [5 Mountain]
  - name: Bianca
    life: 2
    battlefield: [Platinum Angel]
steps:
  - cast: Lava Axe
    by: Alex
    targets: [Bianca]
  - resolve: all
  - expect:
      players:
        Bianca: {life: -3}
