format: 1
id: each-mode-adds-its-cost
title: Each chosen mode of a spree spell adds its own cost
rules:
  2026-04: ["700.2h"]
players:
  - name: Alex
    battlefield: [5 Mountain]
    hand: [{card: Explosive Derailment, as: spell}]
  - name: Bianca
    battlefield: [Hill Giant, Bonesplitter]
branches:
  - name: one mode
    steps:
      - {cast: spell, by: Alex, targets: [Hill Giant], modes: [1]}
      - resolve: all
      - expect:
          cards: {Hill Giant: {zone: graveyard}}
          count: [{is: 3, name: Mountain, tapped: true}]
  - name: both modes
    steps:
      - {cast: spell, by: Alex, targets: [Hill Giant, Bonesplitter], modes: [1, 2]}
      - resolve: all
      - expect:
          cards: {Bonesplitter: {zone: graveyard}}
          count: [{is: 5, name: Mountain, tapped: true}]
