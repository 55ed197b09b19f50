format: 1
id: only-its-own-unattaching-triggers
title: Stitcher's Graft triggers when it leaves its creature, and not when another Equipment does
rules:
  2026-04: ["701.3d"]
players:
  - name: Alex
    hand: [Disenchant]
    battlefield: [Grizzly Bears, Hill Giant, 2 Plains, {card: Stitcher's Graft, attached_to: Grizzly Bears}, {card: Bonesplitter, attached_to: Grizzly Bears}]
  - {name: Bianca}
branches:
  - name: another moves
    steps:
      - {activate: Bonesplitter, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {zone: battlefield, power: 5}}}
  - name: it is destroyed
    steps:
      - {cast: Disenchant, by: Alex, targets: [Stitcher's Graft]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
