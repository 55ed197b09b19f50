format: 1
id: token-has-only-what-it-was-given
title: Jade Mage's Saproling is a green 1/1 creature with no supertypes, abilities or mana cost
rules:
  2026-04: ["111.3", "111.1", "205.2c", "202.3a"]
examples: ["111.3-1"]
players:
  - name: Alex
    battlefield: [Jade Mage, 3 Forest]
  - name: Bianca
steps:
  - {activate: Jade Mage, by: Alex}
  - resolve: all
  - expect:
      count: [{token: Saproling, types: [Creature], supertypes: [], colors: [green], keywords: [], power: 1, toughness: 1, mana_value: 0, is: 1}]
