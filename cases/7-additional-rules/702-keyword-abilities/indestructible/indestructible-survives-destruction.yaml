format: 1
id: indestructible-survives-destruction
title: Neither a destroy effect nor lethal damage removes an indestructible creature, but a sacrifice does
rules:
  2026-04: ["702.12b"]
players:
  - name: Alex
    battlefield: [3 Swamp, Mountain]
    hand: [Murder, Shock, Diabolic Edict]
  - name: Bianca
    battlefield: [Darksteel Myr]
branches:
  - name: destroy
    steps:
      - {cast: Murder, by: Alex, targets: [Darksteel Myr]}
      - resolve: all
      - expect:
          cards: {Darksteel Myr: {zone: battlefield}}
  - name: damage
    steps:
      - {cast: Shock, by: Alex, targets: [Darksteel Myr]}
      - resolve: all
      - expect:
          cards: {Darksteel Myr: {zone: battlefield, damage: 2}}
  - name: sacrifice
    steps:
      - {cast: Diabolic Edict, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect:
          cards: {Darksteel Myr: {zone: graveyard}}
