format: 1
id: spell-has-its-cards-types
title: A spell has the supertypes, card types and subtypes of its card
rules:
  2008-10: ["213.2"]
  2026-04: ["112.3"]
players:
  - name: Alex
    hand: [{card: "Teferi, Mage of Zhalfir", as: Teferi}]
    battlefield: [5 Island]
  - name: Bianca
steps:
  - cast: Teferi
    by: Alex
  - expect:
      cards:
        Teferi: {zone: stack, supertypes: [Legendary], types: [Creature], subtypes: [Human, Wizard]}
