format: 1
id: blood-moon-leaves-card-types
title: Lands that become Mountains stay artifacts, creatures or legendary, and do not become basic
rules:
  2008-10: ["212.6h"]
  2026-04: ["305.7"]
notes: >-
  Only land types are replaced. Dryad is a creature type, so Dryad Arbor keeps it.
players:
  - name: Alex
    hand: [Blood Moon]
    battlefield: [3 Mountain]
  - name: Bianca
    battlefield: [Seat of the Synod, Dryad Arbor, {card: "Urborg, Tomb of Yawgmoth", as: Urborg}]
steps:
  - cast: Blood Moon
    by: Alex
  - resolve: all
  - expect:
      cards:
        Seat of the Synod: {supertypes: [], types: [Artifact, Land], subtypes: [Mountain]}
        Dryad Arbor: {types: [Land, Creature], subtypes: [Mountain, Dryad]}
        Urborg: {supertypes: [Legendary], subtypes: [Mountain]}
