format: 1
id: indestructible-survives-destruction
title: Neither a destroy effect nor lethal damage removes an indestructible creature, but a sacrifice does
rules:
  2026-04: ["702.12b"]
players:
  - name: Alex
    battlefield: [3 Swamp, Mountain]
    hand: [Murder, Lightning Bolt, Diabolic Edict]
  - name: Bianca
    battlefield: [Darksteel Gargoyle]
branches:
  - name: destroy
    steps:
      - {cast: Murder, by: Alex, targets: [Darksteel Gargoyle]}
      - resolve: all
      - expect:
          cards: {Darksteel Gargoyle: {zone: battlefield}}
  - name: damage
    steps:
      - {cast: Lightning Bolt, by: Alex, targets: [Darksteel Gargoyle]}
      - resolve: all
      - expect:
          cards: {Darksteel Gargoyle: {zone: battlefield, damage: 3}}
  - name: sacrifice
    steps:
      - {cast: Diabolic Edict, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect:
          cards: {Darksteel Gargoyle: {zone: graveyard}}
