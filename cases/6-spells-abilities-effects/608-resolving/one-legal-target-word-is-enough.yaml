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
    hand: [Deathlace]
    battlefield: [Dryad Arbor, Badlands]
steps:
  - {cast: Plague Spores, by: Alex, targets: [Dryad Arbor, Dryad Arbor]}
  - {cast: Deathlace, by: Bianca, targets: [Dryad Arbor], pay: [{mana: B, from: Badlands}]}
  - resolve: all
  - expect: {cards: {Dryad Arbor: {zone: graveyard}}}
