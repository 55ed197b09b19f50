format: 1
id: bonus-waits-for-the-vehicle
title: Veteran Motorist's bonus resolves before the Vehicle is a creature and applies once it is
rules:
  2026-04: ["208.3a"]
examples: ["208.3a-1"]
players:
  - name: Alex
    battlefield: [Sky Skiff, Veteran Motorist]
  - name: Bianca
setup:
  - activate: Sky Skiff
    by: Alex
    choices:
      - {by: Alex, pick: [Veteran Motorist], if_asked: true}
  - resolve: top
  - expect: {cards: {Sky Skiff: {types: [Artifact]}}}
steps:
  - resolve: all
  - expect: {cards: {Sky Skiff: {power: 3, toughness: 4}}}
