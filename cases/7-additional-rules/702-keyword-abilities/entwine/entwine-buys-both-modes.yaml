format: 1
id: entwine-buys-both-modes
title: Entwine gives both modes for the extra cost
rules:
  2026-04: ["702.42a"]
players:
  - name: Alex
    battlefield: [5 Mountain]
    hand: [Barbed Lightning]
  - name: Bianca
    battlefield: [Hill Giant]
branches:
  - name: entwined
    steps:
      - cast: Barbed Lightning
        by: Alex
        targets: [Hill Giant, Bianca]
        modes: [1, 2]
        choices:
          - {by: Alex, accept: true, if_asked: true}
      - resolve: all
      - expect:
          cards: {Hill Giant: {zone: graveyard}}
          players: {Bianca: {life: 17}}
          count: [{is: 5, name: Mountain, tapped: true}]
  - name: one mode
    steps:
      - cast: Barbed Lightning
        by: Alex
        targets: [Bianca]
        modes: [2]
        choices:
          - {by: Alex, accept: false, if_asked: true}
      - resolve: all
      - expect:
          cards: {Hill Giant: {zone: battlefield}}
          players: {Bianca: {life: 17}}
          count: [{is: 3, name: Mountain, tapped: true}]
