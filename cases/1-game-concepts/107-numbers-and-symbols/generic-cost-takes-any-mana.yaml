format: 1
id: generic-cost-takes-any-mana
title: Generic mana can be paid with colored or colorless mana, but all of it must be paid
rules:
  2026-04: ["107.4b", "202.1a"]
players:
  - name: Alex
    hand: [Hill Giant, Wastes]
    battlefield: [Mountain, Island, Swamp]
  - name: Bianca
steps:
  - {cast: Hill Giant, by: Alex, refused: true}
  - {play: Wastes, by: Alex}
  - {cast: Hill Giant, by: Alex}
  - expect: {cards: {Hill Giant: {zone: stack}}}
