format: 1
id: damage-beyond-a-life-gaining-shield-is-dealt
title: Candles' Glow prevents 3 of 5 damage and gains 3 life, and the other 2 are dealt
rules:
  2026-04: ["615.7", "615.5"]
players:
  - name: Alex
    battlefield: [5 Mountain]
    hand: [Lava Axe]
  - name: Bianca
    battlefield: [2 Plains]
    hand: [Candles' Glow]
steps:
  - {cast: Lava Axe, by: Alex, targets: [Bianca]}
  - {cast: Candles' Glow, by: Bianca, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 21}}}
