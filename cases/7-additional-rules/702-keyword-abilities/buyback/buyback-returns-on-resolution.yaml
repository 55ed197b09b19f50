format: 1
id: buyback-returns-on-resolution
title: A spell bought back returns to hand only if it resolves
rules:
  2026-04: ["702.27a"]
players:
  - name: Alex
    battlefield: [5 Mountain]
    hand: [Searing Touch]
  - name: Bianca
    battlefield: [2 Island]
    hand: [Counterspell]
branches:
  - name: paid
    steps:
      - cast: Searing Touch
        by: Alex
        targets: [Bianca]
        choices:
          - {by: Alex, accept: true}
      - resolve: all
      - expect:
          cards: {Searing Touch: {zone: hand}}
          players: {Bianca: {life: 19}}
          count: [{is: 5, name: Mountain, tapped: true}]
  - name: not paid
    steps:
      - cast: Searing Touch
        by: Alex
        targets: [Bianca]
        choices:
          - {by: Alex, accept: false}
      - resolve: all
      - expect:
          cards: {Searing Touch: {zone: graveyard}}
  - name: countered
    steps:
      - cast: Searing Touch
        by: Alex
        targets: [Bianca]
        choices:
          - {by: Alex, accept: true}
      - {cast: Counterspell, by: Bianca, targets: [Searing Touch]}
      - resolve: all
      - expect:
          cards: {Searing Touch: {zone: graveyard}}
