format: 1
id: equip-to-the-same-creature-does-nothing
title: Equipping the creature that it is already on doesn't unattach Stitcher's Graft
rules:
  2026-04: ["701.3b"]
players:
  - {name: Alex, battlefield: [Grizzly Bears, Hill Giant, 4 Plains, {card: Stitcher's Graft, attached_to: Grizzly Bears}]}
  - {name: Bianca}
steps:
  - {activate: Stitcher's Graft, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield, power: 5}}}
  - {activate: Stitcher's Graft, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
