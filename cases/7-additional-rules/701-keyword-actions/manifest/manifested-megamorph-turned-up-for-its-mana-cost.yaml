format: 1
id: manifested-megamorph-turned-up-for-its-mana-cost
title: A manifested card with megamorph that is turned up for its mana cost gets no counter
rules:
  2026-04: ["701.40b", "701.40c"]
players:
  - name: Alex
    battlefield: [9 Forest]
    hand: [Manifest Dread]
    library: [Aerie Bowmasters, Island]
  - name: Bianca
steps:
  - {cast: Manifest Dread, by: Alex, pay: [2 Forest]}
  - {resolve: all, choices: [{by: Alex, pick: [Aerie Bowmasters]}]}
  - {special: Aerie Bowmasters, by: Alex, using: manifest}
  - expect: {cards: {Aerie Bowmasters: {zone: battlefield, face_down: false, power: 3}}}
