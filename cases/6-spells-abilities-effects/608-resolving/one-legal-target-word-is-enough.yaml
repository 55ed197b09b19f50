format: 1
id: one-legal-target-word-is-enough
title: "Plague Spores still destroys a creature land that has turned black, as its target land"
rules:
  2026-04: ["608.2b"]
examples: ["608.2b-2"]
players:
  - name: Alex
    hand: [Plague Spores]
    battlefield: [5 Swamp, Mountain]
  - name: Bianca
    battlefield: [Dryad Arbor, Tidal Visionary]
steps:
  - {cast: Plague Spores, by: Alex, targets: [Dryad Arbor, Dryad Arbor]}
  - {activate: Tidal Visionary, by: Bianca, targets: [Dryad Arbor]}
  - {resolve: top, choices: [{by: Bianca, color: black}]}
  - expect: {cards: {Dryad Arbor: {colors: [black]}}}
    shows: []
  - resolve: all
  - expect: {cards: {Dryad Arbor: {zone: graveyard}}}
