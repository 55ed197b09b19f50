format: 1
id: equip-to-the-same-creature-does-nothing
title: Equipping the creature that it is already on doesn't unattach Grafted Wargear
rules:
  2026-04: ["701.3b"]
players:
  - {name: Alex, battlefield: [Grizzly Bears, Hill Giant, {card: Grafted Wargear, attached_to: Grizzly Bears}]}
  - {name: Bianca}
steps:
  - {activate: Grafted Wargear, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield, power: 5}}}
  - {activate: Grafted Wargear, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
