format: 1
id: set-subtype-replaces-only-its-own-kind
title: Dryad Arbor that becomes a Swamp is still a Dryad, and one that becomes a Frog is still a Forest
rules:
  2026-04: ["205.1a", "205.3c"]
examples: ["205.3c-1"]
players:
  - name: Alex
    hand: [Trickery Charm]
    battlefield: [Island, Slimy Kavu]
  - name: Bianca
    battlefield: [Dryad Arbor]
branches:
  - name: land type
    steps:
      - {activate: Slimy Kavu, by: Alex, targets: [Dryad Arbor]}
      - resolve: all
      - expect: {cards: {Dryad Arbor: {subtypes: [Swamp, Dryad]}}}
  - name: creature type
    steps:
      - {cast: Trickery Charm, by: Alex, modes: [2], targets: [Dryad Arbor]}
      - {resolve: all, choices: [{by: Alex, name: Frog}]}
      - expect: {cards: {Dryad Arbor: {subtypes: [Forest, Frog]}}}
