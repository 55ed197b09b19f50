format: 1
id: created-with-means-its-own-tokens
title: Saproling Burst takes only its own Saprolings with it
rules:
  2026-04: ["607.2c", "607.1d"]
players:
  - name: Alex
    hand: [Sprout, Disenchant]
    battlefield: [{card: Saproling Burst, counters: {fade: 4}}, Forest, 2 Plains]
  - name: Bianca
steps:
  - {cast: Sprout, by: Alex}
  - resolve: all
  - {activate: Saproling Burst, by: Alex}
  - resolve: all
  - expect: {count: [{token: Saproling, power: 3, toughness: 3, is: 1}]}
  - {cast: Disenchant, by: Alex, targets: [Saproling Burst]}
  - resolve: all
  - expect: {count: [{token: Saproling, is: 1}, {token: Saproling, power: 1, toughness: 1, is: 1}]}
