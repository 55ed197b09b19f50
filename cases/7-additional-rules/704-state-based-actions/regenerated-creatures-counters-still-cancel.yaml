format: 1
id: regenerated-creatures-counters-still-cancel
title: Counters of both kinds cancel on a creature that survives lethal damage by regenerating or by being indestructible
rules:
  2026-04: ["704.5q"]
players:
  - name: Alex
    battlefield: [Mountain]
    hand: [Scar]
  - name: Bianca
    battlefield: [{card: Drudge Skeletons, damage: 1, counters: {+1/+1: 1}}, {card: Darksteel Myr, damage: 1, counters: {+1/+1: 1}}, Swamp]
branches:
  - name: regenerating
    steps:
      - {cast: Scar, by: Alex, targets: [Drudge Skeletons]}
      - {activate: Drudge Skeletons, by: Bianca}
      - resolve: all
      - expect: {cards: {Drudge Skeletons: {zone: battlefield, counters: {+1/+1: 0, -1/-1: 0}}}}
  - name: indestructible
    steps:
      - {cast: Scar, by: Alex, targets: [Darksteel Myr]}
      - resolve: all
      - expect: {cards: {Darksteel Myr: {zone: battlefield, counters: {+1/+1: 0, -1/-1: 0}}}}
