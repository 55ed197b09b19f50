format: 1
id: set-subtype-replaces-only-its-own-kind
title: Dryad Arbor that becomes an Island is still a Dryad, and one that becomes a Frog is still a Forest
rules:
  2026-04: ["205.1a", "205.3c"]
examples: ["205.3c-1"]
players:
  - name: Alex
    hand: [Turn to Frog]
    battlefield: [2 Island, Tidal Warrior]
  - name: Bianca
    battlefield: [Dryad Arbor]
branches:
  - name: land type
    steps:
      - {activate: Tidal Warrior, by: Alex, targets: [Dryad Arbor]}
      - resolve: all
      - expect: {cards: {Dryad Arbor: {subtypes: [Island, Dryad]}}}
  - name: creature type
    steps:
      - {cast: Turn to Frog, by: Alex, targets: [Dryad Arbor]}
      - resolve: all
      - expect: {cards: {Dryad Arbor: {subtypes: [Forest, Frog]}}}
