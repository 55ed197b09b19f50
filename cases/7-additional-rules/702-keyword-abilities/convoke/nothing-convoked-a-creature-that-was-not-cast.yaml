format: 1
id: nothing-convoked-a-creature-that-was-not-cast
title: A permanent finds the creatures that convoked it only if it was cast
rules:
  2026-04: ["702.51c"]
players:
  - name: Alex
    hand: [Flicker, Venerated Loxodon]
    battlefield: [Grizzly Bears, 6 Plains]
  - name: Bianca
steps:
  - {cast: Venerated Loxodon, by: Alex, pay: [4 Plains, {convoke: Grizzly Bears}]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 3}}}
  - {cast: Flicker, by: Alex, targets: [Venerated Loxodon]}
  - resolve: all
  - expect: {cards: {Flicker: {zone: graveyard}, Grizzly Bears: {power: 3}}}
