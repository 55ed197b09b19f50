format: 1
id: damage-adds-up-to-toughness
title: Damage below toughness stays marked, and more damage that reaches toughness destroys the creature
rules:
  2026-04: ["302.4b", "302.7"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Prodigal Sorcerer, Mountain]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Shock, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect:
      cards: {Hill Giant: {damage: 2, toughness: 3}}
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect:
      cards: {Hill Giant: {zone: graveyard}}
