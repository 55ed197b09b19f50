format: 1
id: two-switches-cancel
title: A 1/3 with +0/+1 that is switched twice is 1/4
rules:
  2026-04: ["613.4d"]
examples: ["613.4d-3"]
players:
  - name: Alex
    hand: [About Face, Twisted Image]
    battlefield: [Lumengrid Warden, Lumithread Field, Mountain, Island]
  - name: Bianca
steps:
  - {cast: About Face, by: Alex, targets: [Lumengrid Warden]}
  - resolve: all
  - {cast: Twisted Image, by: Alex, targets: [Lumengrid Warden]}
  - resolve: all
  - expect: {cards: {Lumengrid Warden: {power: 1, toughness: 4}, Twisted Image: {zone: graveyard}}}
