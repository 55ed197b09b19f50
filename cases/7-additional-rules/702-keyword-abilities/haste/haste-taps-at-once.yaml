format: 1
id: haste-taps-at-once
title: A creature with haste can pay a tap cost in the turn it is cast
rules:
  2026-04: ["702.10c"]
players:
  - name: Alex
    battlefield: [3 Mountain]
    hand: [Vulshok Sorcerer]
  - name: Bianca
steps:
  - {cast: Vulshok Sorcerer, by: Alex}
  - resolve: all
  - {activate: Vulshok Sorcerer, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {life: 19}}
