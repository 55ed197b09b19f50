format: 1
id: effect-waits-for-what-widens-its-set
title: An older effect on all Swamps waits for a newer one that makes a land a Swamp
rules:
  2026-04: ["613.8a", "613.8b"]
players:
  - name: Alex
    hand: [Evil Presence]
    battlefield: [Kormus Bell, Swamp]
  - name: Bianca
    battlefield: [Forest]
steps:
  - {cast: Evil Presence, by: Alex, targets: [Forest]}
  - resolve: all
  - expect: {cards: {Forest: {types: [Land, Creature], power: 1, toughness: 1}}}
