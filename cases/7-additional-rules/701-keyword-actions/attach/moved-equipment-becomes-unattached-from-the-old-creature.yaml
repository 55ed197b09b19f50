format: 1
id: moved-equipment-becomes-unattached-from-the-old-creature
title: Moving Stitcher's Graft makes it become unattached from the creature that it leaves
rules:
  2026-04: ["701.3d"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, {card: Stitcher's Graft, attached_to: Grizzly Bears}, 2 Plains]
  - name: Bianca
steps:
  - {activate: Stitcher's Graft, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: battlefield, power: 6}}}
