format: 1
id: permanent-has-its-cards-types
title: A permanent has the supertypes, card types and subtypes of its card
rules:
  2008-10: ["214.2"]
  2026-04: ["110.3"]
players:
  - name: Alex
    hand: [Ornithopter, {card: "Teferi, Mage of Zhalfir", as: Teferi}]
    battlefield: [5 Island]
  - name: Bianca
steps:
  - cast: Ornithopter
    by: Alex
  - cast: Teferi
    by: Alex
  - resolve: all
  - expect:
      cards:
        Ornithopter:
          zone: battlefield
          supertypes: []
          types: [Artifact, Creature]
          subtypes: [Thopter]
        Teferi:
          zone: battlefield
          supertypes: [Legendary]
          types: [Creature]
          subtypes: [Human, Wizard]
