format: 1
id: shield-of-zero-prevents-nothing
title: Preventing the next X damage with X at 0 prevents none
rules:
  2026-04: ["615.7"]
notes: X is the number of Clerics as the ability resolves, and the Medic is the only one.
players:
  - name: Alex
    battlefield: [Battlefield Medic, Hill Giant]
  - name: Bianca
    battlefield: [2 Mountain]
    hand: [Shock, Lightning Bolt]
steps:
  - {cast: Shock, by: Bianca, targets: [Hill Giant]}
  - {activate: Battlefield Medic, by: Alex, targets: [Hill Giant]}
branches:
  - name: zero
    steps:
      - {cast: Lightning Bolt, by: Bianca, targets: [Battlefield Medic]}
      - resolve: all
      - expect: {cards: {Hill Giant: {damage: 2}}}
  - name: one
    steps:
      - resolve: all
      - expect: {cards: {Hill Giant: {damage: 1}}}
