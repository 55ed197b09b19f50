format: 1
id: bestow-makes-an-aura
title: A bestowed card is an Aura and no creature
rules:
  2026-04: ["702.103a", "702.103b"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 2 Mountain]
    hand: [{card: Nyxborn Rollicker, as: satyr}]
  - name: Bianca
steps:
  - {cast: satyr, by: Alex, targets: [Grizzly Bears], using: bestow}
  - resolve: all
  - expect: {cards: {satyr: {attached_to: Grizzly Bears}, Grizzly Bears: {power: 3, toughness: 3}}, count: [{is: 2, name: Mountain, tapped: true}]}
  - expect: {cards: {satyr: {types: [Enchantment], subtypes: [Aura]}}}
    shows: ["702.103b"]
