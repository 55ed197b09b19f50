format: 1
id: impossible-attachment-cannot-be-chosen
title: A player who may attach an Equipment that can't be attached doesn't, so "if you do" is not met
rules:
  2026-04: ["608.2d", "701.3b"]
notes: >-
  March of the Machines makes Magitek Scythe a creature, which can't equip one.
players:
  - name: Alex
    battlefield: [Grizzly Bears, March of the Machines, 4 Plains]
    hand: [Magitek Scythe]
  - name: Bianca
    battlefield: [2 Plains]
    hand: [Disenchant]
steps:
  - {cast: Magitek Scythe, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: [Grizzly Bears]}]}
branches:
  - name: a creature
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}]}
      - expect: {cards: {Magitek Scythe: {zone: battlefield, attached_to: none}, Grizzly Bears: {keywords: []}}}
  - name: no longer a creature
    steps:
      - {cast: Disenchant, by: Bianca, targets: [March of the Machines]}
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - expect: {cards: {Grizzly Bears: {power: 4, keywords: [first strike]}}}
