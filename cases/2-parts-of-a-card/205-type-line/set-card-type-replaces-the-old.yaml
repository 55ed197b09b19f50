format: 1
id: set-card-type-replaces-the-old
title: Song of the Dryads makes a legendary creature a legendary Forest land with no creature types, and its counters stay
rules:
  2026-04: ["205.1a", "205.4b"]
players:
  - name: Alex
    hand: [Song of the Dryads]
    battlefield: [3 Forest]
  - name: Bianca
    battlefield: [{card: "Isamaru, Hound of Konda", as: hound, counters: {+1/+1: 1}}]
steps:
  - {cast: Song of the Dryads, by: Alex, targets: [hound]}
  - resolve: all
  - expect: {cards: {hound: {supertypes: [Legendary]}}}
    shows: ["205.4b"]
  - expect: {cards: {hound: {types: [Land], subtypes: [Forest], counters: {+1/+1: 1}}}}
    shows: ["205.1a"]
