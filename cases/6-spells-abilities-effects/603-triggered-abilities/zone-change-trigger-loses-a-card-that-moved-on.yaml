format: 1
id: zone-change-trigger-loses-a-card-that-moved-on
title: Rancor returns from the graveyard only if it is still there
rules:
  2026-04: ["603.6", "603.6c"]
players:
  - name: Alex
    hand: [Disenchant]
    battlefield: [2 Plains, Grizzly Bears, {card: Rancor, attached_to: Grizzly Bears}]
  - name: Bianca
    hand: [Cremate]
    battlefield: [Swamp]
steps:
  - {cast: Disenchant, by: Alex, targets: [Rancor]}
  - resolve: top
branches:
  - name: still there
    steps:
      - resolve: all
      - expect: {cards: {Rancor: {zone: hand}}}
  - name: exiled first
    steps:
      - {cast: Cremate, by: Bianca, targets: [Rancor]}
      - resolve: all
      - expect: {cards: {Rancor: {zone: exile}}}
