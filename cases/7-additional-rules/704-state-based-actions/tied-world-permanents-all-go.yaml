format: 1
id: tied-world-permanents-all-go
title: Two world enchantments that enter together both go to the graveyard
rules:
  2026-04: ["704.5k"]
players:
  - name: Alex
    hand: [Replenish]
    battlefield: [4 Plains]
    graveyard: [Concordant Crossroads, Gravity Sphere]
  - name: Bianca
steps:
  - {cast: Replenish, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {graveyard: [Replenish, Concordant Crossroads, Gravity Sphere]}}}
