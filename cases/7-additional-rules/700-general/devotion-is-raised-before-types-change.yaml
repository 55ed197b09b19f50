format: 1
id: devotion-is-raised-before-types-change
title: Altar of the Pantheon's devotion counts towards making Purphoros a creature
rules:
  2026-04: ["700.5a"]
examples: ["700.5a-1"]
players:
  - name: Alex
    battlefield: [{card: "Purphoros, God of the Forge", as: god}, Ball Lightning, 3 Plains]
    hand: [Altar of the Pantheon]
  - name: Bianca
steps:
  - expect:
      cards: {god: {types: [Enchantment]}}
  - {cast: Altar of the Pantheon, by: Alex}
  - resolve: all
  - expect:
      cards: {god: {types: [Enchantment, Creature]}}
