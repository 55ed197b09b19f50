format: 1
id: set-card-type-replaces-the-old
title: Imprisoned in the Moon makes a legendary creature a legendary land with no creature types, and its counters stay
rules:
  2026-04: ["205.1a", "205.4b"]
players:
  - name: Alex
    hand: [Imprisoned in the Moon]
    battlefield: [3 Island]
  - name: Bianca
    battlefield: [{card: "Isamaru, Hound of Konda", as: hound, counters: {+1/+1: 1}}]
steps:
  - {cast: Imprisoned in the Moon, by: Alex, targets: [hound]}
  - resolve: all
  - expect: {cards: {hound: {supertypes: [Legendary]}}}
    shows: ["205.4b"]
  - expect: {cards: {hound: {types: [Land], subtypes: [], counters: {+1/+1: 1}}}}
    shows: ["205.1a"]
