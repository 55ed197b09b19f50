format: 1
id: doubling-damage
title: Doubled damage is dealt in place of the original
rules:
  2026-04: ["701.10g"]
players:
  - name: Alex
    battlefield: [Furnace of Rath, Mountain]
    hand: [Lightning Bolt]
  - name: Bianca
steps:
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {life: 14}}
