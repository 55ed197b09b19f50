format: 1
id: bonus-ends-under-the-switch
title: A switched 1/3 that loses its +0/+1 becomes 3/1
rules:
  2026-04: ["613.4d"]
examples: ["613.4d-2"]
players:
  - name: Alex
    hand: [About Face, Disenchant]
    battlefield: [Lumengrid Warden, Lumithread Field, Mountain, 2 Plains]
  - name: Bianca
steps:
  - {cast: About Face, by: Alex, targets: [Lumengrid Warden]}
  - resolve: all
  - {cast: Disenchant, by: Alex, targets: [Lumithread Field]}
  - resolve: all
  - expect: {cards: {Lumengrid Warden: {power: 3, toughness: 1}}}
