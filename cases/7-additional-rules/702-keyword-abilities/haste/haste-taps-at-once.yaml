format: 1
id: haste-taps-at-once
title: A creature with haste can pay a tap cost in the turn it is cast
rules:
  2026-04: ["702.10c"]
players:
  - name: Alex
    battlefield: [3 Mountain]
    hand: [Cunning Sparkmage]
  - name: Bianca
steps:
  - {cast: Cunning Sparkmage, by: Alex}
  - resolve: all
  - {activate: Cunning Sparkmage, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {life: 19}}
