format: 1
id: zone-change-trigger-loses-a-card-that-moved-on
title: Spine of Ish Sah returns from the graveyard only if it is still there
rules:
  2026-04: ["603.6", "603.6c"]
players:
  - name: Alex
    hand: [Disenchant]
    battlefield: [2 Plains, Spine of Ish Sah]
  - name: Bianca
    hand: [Cremate]
    battlefield: [Swamp]
steps:
  - {cast: Disenchant, by: Alex, targets: [Spine of Ish Sah]}
  - resolve: top
branches:
  - name: still there
    steps:
      - resolve: all
      - expect: {cards: {Spine of Ish Sah: {zone: hand}}}
  - name: exiled first
    steps:
      - {cast: Cremate, by: Bianca, targets: [Spine of Ish Sah]}
      - resolve: all
      - expect: {cards: {Spine of Ish Sah: {zone: exile}}}
