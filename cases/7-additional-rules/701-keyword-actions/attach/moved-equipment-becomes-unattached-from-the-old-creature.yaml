format: 1
id: moved-equipment-becomes-unattached-from-the-old-creature
title: Moving Grafted Wargear makes it become unattached from the creature that it leaves
rules:
  2026-04: ["701.3d"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, {card: Grafted Wargear, attached_to: Grizzly Bears}]
  - name: Bianca
steps:
  - {activate: Grafted Wargear, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: battlefield, power: 6}}}
